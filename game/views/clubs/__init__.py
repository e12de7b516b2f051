"""Clubs' pages. docs/clubs.md lists them."""
