"""A month's table: most days cleared on the day first, then the least total time."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, Max, Q, Sum, Window
from django.db.models.functions import RowNumber

from accounts.models import User
from game.models import Board, BoardEntry
from game.services.calendar import last_day_of


class Row(NamedTuple):
    rank: int
    player_id: int
    name: str
    days: int
    total_ms: int


class Extract(NamedTuple):
    rows: list[Row]
    table_length: int


def extract(
    month: dt.date, ranks: range, player_id: int | None, among: Collection[int] | None = None
) -> Extract:
    """The rows at these ranks and the player's own, from one pass over the month's best times."""
    entries = BoardEntry.objects.filter(daily__gte=month, daily__lte=last_day_of(month), board=Board.BEST)
    if among is not None:
        entries = entries.filter(player__in=among)
    totals = entries.values("player").annotate(
        days=Count("*"),
        total_ms=Sum("score"),
        last_finish=Max("finished_at"),
        # As an aggregate, so that Django filters on it after ranking and not before.
        owner=Max("player"),
    )
    ranked = totals.annotate(
        rank=Window(RowNumber(), order_by=("-days", "total_ms", "last_finish", "player")),
        length=Window(Count("*")),
    )
    wanted = ranked.filter(Q(rank__gte=ranks.start, rank__lt=ranks.stop) | Q(owner=player_id))
    found = sorted(wanted.values_list("rank", "player", "days", "total_ms", "length"))
    names = dict(User.objects.filter(pk__in=[row[1] for row in found]).values_list("pk", "username"))
    rows = [
        Row(rank, player, names[player], days, ms) for rank, player, days, ms, _ in found if player in names
    ]
    return Extract(rows, found[0][-1] if found else 0)
