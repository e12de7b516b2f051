"""Judges moves and has them stored, for dailies, practice and rooms alike. It knows nothing of sockets."""
