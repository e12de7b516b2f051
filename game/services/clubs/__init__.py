"""Clubs: who is in them, and how they are looked after. Their tables are with the other leaderboards."""
