"""Reads and manages players' records, and decides who may see them."""
