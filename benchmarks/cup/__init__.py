"""Measures what a cup costs and how fair it is, and audits one that loses a process and Redis."""
