"""The rooms that this process has in hand. docs/rooms.md explains them."""
