"""A club's tables: a day's first tries and best times, and the points of a week or a month."""

import datetime as dt
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from game.models import ClubDay, ClubTotal, Leaderboard, Span
from game.models.leaderboard import cards_left_in, time_in
from game.services.leaderboards.club_entries import days_in
from game.spare_time import paced

_LISTED = Q(member__player=None) | Q(member__player__is_active=True)
_NAMES = ("member", "member__nickname", "member__player__username")


class TimeRow(NamedTuple):
    rank: int
    member_id: int
    name: str
    is_guest: bool
    score: int
    moves: int
    attempt_id: int

    @property
    def time_ms(self) -> int | None:
        return time_in(self.score)

    @property
    def left(self) -> int:
        return cards_left_in(self.score)


class PointsRow(NamedTuple):
    rank: int
    member_id: int
    name: str
    is_guest: bool
    points: int
    days: int
    total_ms: int


class Table:
    """Rows in the order of `ranking`, whose last column leaves no ties."""

    def __init__(self, rows: QuerySet[Any], ranking: Sequence[str], row_type: Any, *columns: str) -> None:
        self._rows, self._ranking = rows.order_by(*ranking), ranking
        self._row_type, self._columns = row_type, (*_NAMES, *columns)

    def top(self, count: int | None = None) -> list[Any]:
        found = self._rows.values_list(*self._columns)[:count]
        return [self._row(rank, *values) for rank, values in enumerate(paced(found), 1)]

    def row_of(self, member_id: int) -> Any:
        keys = [column.removeprefix("-") for column in self._ranking]
        if not (own := self._rows.filter(member=member_id).values(*{*self._columns, *keys}).first()):
            return None
        ahead, level = Q(), Q()
        for column, key in zip(self._ranking, keys, strict=True):
            ahead |= level & Q(**{f"{key}__{'lt' if key == column else 'gt'}": own[key]})
            level &= Q(**{key: own[key]})
        return self._row(self._rows.filter(ahead).count() + 1, *(own[column] for column in self._columns))

    def _row(self, rank: int, member_id: int, nickname: str, username: str | None, *figures: int) -> Any:
        return self._row_type(rank, member_id, nickname or username, username is None, *figures)


def times(club_id: int, date: dt.date, board: Leaderboard) -> Table:
    score, moves, at, attempt = (f"{board}_{each}" for each in ("score", "moves", "finished_at", "attempt"))
    rows = ClubDay.objects.filter(_LISTED, member__club=club_id, date=date, **{f"{score}__isnull": False})
    return Table(rows, (score, moves, at, "member"), TimeRow, score, moves, attempt)


def points(club_id: int, date: dt.date, span: Span) -> Table:
    rows = ClubTotal.objects.filter(
        _LISTED, member__club=club_id, span=span, first_day=days_in(span, date)[0]
    )
    return Table(rows, ("-points", "-days", "total_ms", "member"), PointsRow, "points", "days", "total_ms")


def fastest_mates(club_ids: Sequence[int], date: dt.date, but: Sequence[int], count: int) -> dict[int, str]:
    """The best runs in these clubs, without those members': each attempt's id, and its member's name."""
    days = ClubDay.objects.filter(_LISTED, member__club__in=club_ids, date=date, best_attempt__isnull=False)
    rows = days.exclude(member__in=but).order_by("best_score").values_list("best_attempt", *_NAMES[1:])
    return {attempt_id: nickname or username for attempt_id, nickname, username in rows[:count]}


def every_day(club_id: int) -> Iterator[Any]:
    """Yields each member's each day as a named row. It reads a date at a time, so that no query is long."""
    days = ClubDay.objects.filter(_LISTED, member__club=club_id)
    for date in days.order_by("date").values_list("date", flat=True).distinct():
        figures = ("date", "points", "first_score", "first_moves", "best_score", "best_moves")
        rows = days.filter(date=date).order_by("member").values_list(*_NAMES, *figures, named=True)
        yield from paced(rows.iterator(chunk_size=200))
