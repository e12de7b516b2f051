"""Stored games: starting them, taking them in, and what follows when they end."""
