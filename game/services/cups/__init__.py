"""Cups: a schedule and a result, over heats that are ordinary rooms. docs/cups.md explains them."""
