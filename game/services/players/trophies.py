"""A player's trophies, for months and for cups. They are read from the results, and never stored."""

import datetime as dt
from typing import NamedTuple

from game.models import CupEntry
from game.models.daily import Phase, phase_of
from game.services.daily.podiums import PLACES
from game.services.leaderboards import months
from game.services.players.calendar import last_day_of

MOST_CUPS_SHOWN = 60


class Trophy(NamedTuple):
    date: dt.date  # the cup's day, or the month's last
    rank: int
    of: int
    cup: str | None = None  # its slug, unless the trophy is a month's


def of_month(player_id: int, month: dt.date) -> Trophy | None:
    """Returns the player's trophy for the month. Nobody has one until its last day has closed."""
    last_day = last_day_of(month)
    if phase_of(last_day) != Phase.CLOSED:
        return None
    table = months.table(month.replace(day=1))
    for row in table[:PLACES]:
        if row.player_id == player_id:
            return Trophy(last_day, row.rank, len(table))
    return None


def of_player(player_id: int) -> list[Trophy]:
    """Returns the player's trophies: the months' and then the cups', each with the latest first."""
    of_months = [of_month(player_id, month) for month in months.with_player_in_top(player_id, PLACES)]
    entries = CupEntry.objects.filter(player=player_id).trophies().order_by("-cup__due_at")
    of_cups = [
        Trophy(entry.cup.due_at.date(), entry.rank, entry.cup.field_size, entry.cup.slug)
        for entry in entries[:MOST_CUPS_SHOWN]
        if entry.rank
    ]
    return [*filter(None, of_months), *of_cups]
