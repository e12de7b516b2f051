"""What the views of several features use."""
