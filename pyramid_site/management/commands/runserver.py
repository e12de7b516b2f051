"""Daphne's reloading server. As an installed app, Daphne would fix the event loop for `serve` too."""

from daphne.management.commands.runserver import Command

__all__ = ["Command"]
