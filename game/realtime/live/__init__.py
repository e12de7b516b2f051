"""What `/live/` is showing."""
