"""Cups' pages. docs/cups.md lists them."""
