"""Reads the daily boards. No query here walks a whole board."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Func, IntegerField, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.expressions import CombinedExpression
from django.db.models.functions import Coalesce

from game.models import Attempt, Board, BoardEntry, BoardTally, DailyDeal
from game.models.board import RANKING
from game.models.compiled import Blank, Select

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


def _total(rows: QuerySet[BoardEntry] | QuerySet[BoardTally], function: str, column: str) -> Coalesce:
    # A plain Func, since one of Django's aggregates would add a GROUP BY.
    total = Func(column, function=function, output_field=IntegerField())
    return Coalesce(Subquery(rows.order_by().values_list(total)), 0)


def _rank() -> CombinedExpression:
    """One, plus the tallies of the better bands, plus the entries ahead within the entry's own."""
    same_board = {"daily": OuterRef("daily"), "board": OuterRef("board")}
    ahead, tied = Q(), Q()
    for column in RANKING:
        ahead |= tied & Q(**{f"{column}__lt": OuterRef(column)})
        tied &= Q(**{column: OuterRef(column)})
    better_bands = BoardTally.objects.filter(**same_board, band__lt=OuterRef("band"))
    own_band = BoardEntry.objects.filter(
        ahead, **same_board, score__gte=OuterRef("band"), score__lte=OuterRef("score")
    )
    return 1 + _total(better_bands, "SUM", "count") + _total(own_band, "COUNT", "score")


# Built once: the expression costs more to build than the database takes to answer it.
_RANKED = BoardEntry.objects.annotate(rank=_rank())

_BEST = {"daily": Blank("date"), "board": Board.BEST}
_COLUMNS = ("player__username", "score", "moves", "attempt")
_leaders = Select(
    lambda: BoardEntry.objects.filter(**_BEST).order_by(*RANKING).values_list(*_COLUMNS)[:LEADERS]
)
_latest = Select(
    lambda: _RANKED.filter(**_BEST).order_by("-finished_at").values_list("rank", *_COLUMNS)[:LATEST]
)
_placing = Select(lambda: _RANKED.filter(**_BEST, player=Blank("player")).values_list("rank", *_COLUMNS))


def ranked_entries() -> QuerySet[BoardEntry]:
    """Board entries with their `rank`. Each rank costs two small subqueries, so filter to a few rows."""
    return _RANKED.all()


def summary(date: dt.date) -> Summary:
    # The revision is read first: if the boards change meanwhile, the summary counts as stale.
    deal, revision = DailyDeal.objects.values_list("deal", "revision").get(date=date)
    tallies = BoardTally.objects.filter(daily=date, board=Board.BEST)
    return Summary(
        deal,
        revision,
        cleared=tallies.aggregate(total=Sum("count", default=0))["total"],
        best=[Placing(rank, *row) for rank, row in enumerate(_leaders.tuples(date=date), 1)],
        recent=[Placing(*row) for row in _latest.tuples(date=date)],
    )


def placing(date: dt.date, player_id: int) -> Placing | None:
    return next((Placing(*row) for row in _placing.tuples(date=date, player=player_id)), None)


def placings(date: dt.date, player_ids: Collection[int]) -> dict[int, Placing]:
    """The rows of those of these players who have one."""
    entries = _RANKED.filter(daily=date, board=Board.BEST, player__in=player_ids)
    rows = entries.values_list("player", "rank", *_COLUMNS)
    return {row[0]: Placing(*row[1:]) for row in rows}


def revisions(dates: Collection[dt.date]) -> dict[dt.date, int]:
    return dict(DailyDeal.objects.filter(date__in=dates).values_list("date", "revision"))


def why_unranked(attempt: Attempt) -> str | None:
    """Why a win does not count for the best-time board, or None if it does."""
    if not attempt.daily_id:
        return "practice"
    if not attempt.on_the_day:
        return "late"
    if attempt.assisted:
        return "assisted"
    return None if attempt.review == Attempt.Review.CLEAR else str(attempt.review)
