"""Filters for the pages that show a player's record."""

from django import template

from game import formats
from game.models import Attempt
from game.models.daily import can_catch_up

register = template.Library()


@register.filter
def was_caught_up(win: Attempt) -> bool:
    """Returns whether a daily that was won after its day was still in time to keep the streak."""
    return bool(win.daily_id and win.finished_at and can_catch_up(win.daily_id, win.finished_at))


@register.filter
def pace(ms_a_move: int) -> str:
    """Formats a pace in seconds, rounded down so that whoever reaches the figure has reached the pace."""
    return formats.number(ms_a_move // 10 / 100, places=2)
