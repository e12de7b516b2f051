"""Runs to race against when nobody else is playing."""
