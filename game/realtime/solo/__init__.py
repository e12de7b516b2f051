"""A game outside a room: a daily or a practice deal."""
