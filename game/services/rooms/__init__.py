"""Race rooms. A transaction may lock an attempt and then its room, never the other way round."""
