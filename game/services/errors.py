"""Turns the engine's and the solver's errors, which are in English, into refusals in any language."""

from django.utils.translation import gettext_lazy

from game.engine.errors import PlayerError
from game.refusal import Code, Refusal


def refusal_for(error: PlayerError, code: Code, seq: int | None = None) -> Refusal:
    """Returns the error as a refusal. Any error among its values is translated too."""
    values = {
        name: refusal_for(value, code) if isinstance(value, PlayerError) else value
        for name, value in error.values.items()
    }
    return Refusal(code, gettext_lazy(error.message), seq, **values)
