"""The daily: its deal, the proof that a fast win needs, and its podium."""
