"""A month's table: most days cleared on the day first, then the least total time."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q

from game.models import MonthTotal

COLUMNS = ("player", "player__username", "days", "total_ms")


class Row(NamedTuple):
    rank: int
    player_id: int
    name: str
    days: int
    total_ms: int


class MonthLeaderboard:
    """Has a length and slices, for a paginator. `among` keeps it to those players."""

    def __init__(self, month: dt.date, among: Collection[int] | None = None) -> None:
        totals = MonthTotal.objects.filter(month=month, days__gt=0).order_by("-days", "total_ms", "player")
        self._totals = totals if among is None else totals.filter(player__in=among)

    def __len__(self) -> int:
        return self._totals.count()

    def __getitem__(self, places: slice) -> list[Row]:
        rows = self._totals.values_list(*COLUMNS)[places]
        return [Row(rank, *row) for rank, row in enumerate(rows, places.start + 1)]

    def row_of(self, player_id: int) -> Row | None:
        if not (row := self._totals.filter(player=player_id).values_list(*COLUMNS).first()):
            return None
        _, _, days, total_ms = row
        sooner = Q(total_ms__lt=total_ms) | Q(total_ms=total_ms, player__lt=player_id)
        ahead = self._totals.filter(Q(days__gt=days) | sooner & Q(days=days), days__gte=days)
        return Row(ahead.count() + 1, *row)
