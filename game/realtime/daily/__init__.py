"""The dailies that this process is serving: who is racing each, and who is watching."""
