"""What staff see, and what they decide."""
