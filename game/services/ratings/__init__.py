"""Ratings from quick races and public cups, and their ladder. docs/ratings.md explains them."""
