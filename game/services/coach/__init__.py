"""The coach: its searches, its words and its price."""
