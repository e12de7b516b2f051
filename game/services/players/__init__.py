"""What a player has done, and who may see it."""
