"""Judging moves and having them stored, for dailies, practice and rooms alike. It knows no socket."""
