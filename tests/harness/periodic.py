"""Lets a test or a benchmark run the site's periodic tasks one at a time."""

from functools import partial


def hold_back(runtime):
    """Keeps a runtime from repeating its tasks. Returns a dict in which it will list them as it starts."""
    chores = {}
    runtime.tasks.repeat = lambda seconds, chore: chores.setdefault(_name(chore), chore)
    return chores


def _name(chore):
    work = chore.args[0] if isinstance(chore, partial) else chore
    return f"{work.__module__.removeprefix('game.')}.{work.__name__}"
