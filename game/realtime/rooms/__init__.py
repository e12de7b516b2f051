"""The rooms that this process is serving. docs/rooms.md explains them."""
