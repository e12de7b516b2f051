"""The clubs that this process is serving: who is racing in each, and who is watching."""
