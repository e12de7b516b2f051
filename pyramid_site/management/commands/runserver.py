"""Daphne's reloading server. As an installed app, Daphne would slow every command by loading Twisted."""

from daphne.management.commands.runserver import Command

__all__ = ["Command"]
