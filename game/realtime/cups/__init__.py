"""The cups that this process is serving. Their heats are rooms. docs/cups.md explains them."""
