"""A guest's own page, and the download of a player's data."""
