"""The daily and monthly leaderboards: `entries` writes them, and the other modules read them."""
