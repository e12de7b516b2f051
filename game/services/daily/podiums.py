"""The first three of a day, on the site or in a club. First tries decide."""

import datetime as dt
from collections.abc import Sequence

from game.engine.rules import PYRAMID_SIZE
from game.models import Leaderboard
from game.services.leaderboards import clubs, days
from game.services.leaderboards.ranking import Row

PLACES = 3


def of_day(date: dt.date) -> list[Row]:
    return _earned(days.DayLeaderboard(date, Leaderboard.FIRST)[:PLACES])


def of_club(club_id: int, date: dt.date) -> list[Row]:
    return _earned(clubs.times(club_id, date, Leaderboard.FIRST)[:PLACES])


def _earned(rows: Sequence[Row]) -> list[Row]:
    """Leaves out those who removed no card. On a quiet day, looking at the deal would otherwise win it."""
    return [row for row in rows if row.left < PYRAMID_SIZE]
