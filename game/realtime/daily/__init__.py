"""The days that this process has in hand: who is racing each, and who is watching."""
