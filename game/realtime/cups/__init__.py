"""The cups that this process has in hand. Their heats are rooms. docs/cups.md explains them."""
