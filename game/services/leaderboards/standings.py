"""Ranks on a day's leaderboards. No query here walks a whole one."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import IntegerField, QuerySet, Sum
from django.db.models.expressions import RawSQL

from game.models import BoardEntry, BoardTally, DailyDeal, Leaderboard, sql
from game.models.leaderboard import RANKING

LEADERS = 10
LATEST = 5


class Placing(NamedTuple):
    """A player's row on the best-time board."""

    rank: int
    name: str
    time_ms: int
    moves: int
    attempt: int


@dataclass(frozen=True)
class Summary:
    deal: int
    revision: int
    cleared: int
    best: list[Placing]
    recent: list[Placing]


# One, plus the tallies of the better bands, plus the entries ahead within the entry's own.
_RANK = f"""
    1 + (
        SELECT COALESCE(SUM(count), 0) FROM game_boardtally AS tally
        WHERE tally.daily_id = game_boardentry.daily_id AND tally.board = game_boardentry.board
        AND tally.band < game_boardentry.band
    ) + (
        SELECT COUNT(*) FROM game_boardentry AS rival
        WHERE rival.daily_id = game_boardentry.daily_id AND rival.board = game_boardentry.board
        AND rival.score BETWEEN game_boardentry.band AND game_boardentry.score
        AND ({", ".join(f"rival.{column}" for column in RANKING)})
            < ({", ".join(f"game_boardentry.{column}" for column in RANKING)})
    )
"""
_BEST_TIMES = f"""
    SELECT player_id, {_RANK}, username, score, moves, attempt_id
    FROM game_boardentry JOIN accounts_user ON accounts_user.id = player_id
    WHERE daily_id = %s AND board = 'best'
"""


def ranked_entries() -> QuerySet[BoardEntry]:
    """Entries with their `rank`. Each rank costs two small subqueries, so filter to a few rows."""
    return BoardEntry.objects.annotate(rank=RawSQL(_RANK, (), IntegerField()))


def summary(date: dt.date) -> Summary:
    # The revision is read first: if the boards change meanwhile, the summary counts as stale.
    deal, revision = DailyDeal.objects.values_list("deal", "revision").get(date=date)
    tallies = BoardTally.objects.filter(daily=date, board=Leaderboard.BEST)
    return Summary(
        deal,
        revision,
        cleared=tallies.aggregate(total=Sum("count", default=0))["total"],
        best=list(_best_times(date, f"ORDER BY {', '.join(RANKING)} LIMIT {LEADERS}").values()),
        recent=list(_best_times(date, f"ORDER BY finished_at DESC LIMIT {LATEST}").values()),
    )


def placings(date: dt.date, player_ids: Collection[int]) -> dict[int, Placing]:
    """The rows of those of these players who have one."""
    return _best_times(date, f"AND player_id IN {sql.marks(player_ids)}", *player_ids)


def _best_times(date: dt.date, clause: str, *values: int) -> dict[int, Placing]:
    return {row[0]: Placing(*row[1:]) for row in sql.select(f"{_BEST_TIMES} {clause}", date, *values)}


def revisions(dates: Collection[dt.date]) -> dict[dt.date, int]:
    return dict(DailyDeal.objects.filter(date__in=dates).values_list("date", "revision"))
