"""What a guest can take with them, and how an account takes it in."""
