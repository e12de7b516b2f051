"""Ranks on a day's leaderboards. No query here walks a whole one."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import F, IntegerField, QuerySet, Sum
from django.db.models.expressions import RawSQL

from game.models import BoardEntry, BoardTally, DailyDeal, Leaderboard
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


# One, plus the tallies of the better bands, plus the entries ahead within the entry's own. As an ORM
# expression it would take longer to compile, for every win, than the database takes to answer it.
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
_COLUMNS = ("player__username", "score", "moves", "attempt")


def ranked_entries() -> QuerySet[BoardEntry]:
    """Entries with their `rank`. Each rank costs two small subqueries, so filter to a few rows."""
    return BoardEntry.objects.annotate(rank=RawSQL(_RANK, (), IntegerField()))


def summary(date: dt.date) -> Summary:
    # The revision is read first: if the boards change meanwhile, the summary counts as stale.
    deal, revision = DailyDeal.objects.values_list("deal", "revision").get(date=date)
    best = {"daily": date, "board": Leaderboard.BEST}
    tallies = BoardTally.objects.filter(**best)
    leaders = BoardEntry.objects.filter(**best).order_by(*RANKING).values_list(*_COLUMNS)
    latest = ranked_entries().filter(**best).order_by("-finished_at").values_list(F("rank"), *_COLUMNS)
    return Summary(
        deal,
        revision,
        cleared=tallies.aggregate(total=Sum("count", default=0))["total"],
        best=[Placing(rank, *row) for rank, row in enumerate(leaders[:LEADERS], 1)],
        recent=[Placing(*row) for row in latest[:LATEST]],
    )


def placings(date: dt.date, player_ids: Collection[int]) -> dict[int, Placing]:
    """The rows of those of these players who have one."""
    entries = ranked_entries().filter(daily=date, board=Leaderboard.BEST, player__in=player_ids)
    rows = entries.values_list("player", F("rank"), *_COLUMNS)
    return {row[0]: Placing(*row[1:]) for row in rows}


def revisions(dates: Collection[dt.date]) -> dict[dt.date, int]:
    return dict(DailyDeal.objects.filter(date__in=dates).values_list("date", "revision"))
