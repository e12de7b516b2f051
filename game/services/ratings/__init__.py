"""A rating from quick races, and the ladder. docs/ratings.md explains them."""
