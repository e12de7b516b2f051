"""The monthly leaderboard, ranked by dailies won on their day. Total time breaks ties."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple

from game.models import MonthTotal
from game.services.leaderboards.ranking import Ranking


class Row(NamedTuple):
    rank: int
    player_id: int
    name: str
    days: int
    total_ms: int


def table(month: dt.date, among: Collection[int] | None = None) -> Ranking[Row]:
    totals = MonthTotal.objects.filter(month=month, days__gt=0)
    listed = totals if among is None else totals.filter(player__in=among)
    return Ranking(listed, ("-days", "total_ms"), Row, "player_id", "player__username", "days", "total_ms")
