"""Schedules and runs cups, whose heats are ordinary rooms. docs/cups.md explains them."""
