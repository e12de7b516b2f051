"""Reads a club's leaderboards: a day's first tries and best times, and a week's or month's points."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import BooleanField, Count, ExpressionWrapper, Q, QuerySet, Value
from django.db.models.functions import Coalesce, NullIf

from accounts.models import guest_at
from game.models import ClubDay, ClubTotal, Leaderboard, Span, sql
from game.services.leaderboards.club_entries import days_in
from game.services.leaderboards.ranking import Ranking, Row, ahead_of

CLUBS_TOLD = 3
_LISTED = Q(member__player__is_active=True, member__is_removed=False, member__is_ranked=True)
_NAME = Coalesce(NullIf("member__nickname", Value("")), "member__player__username")
_IS_GUEST = ExpressionWrapper(guest_at("member__player"), BooleanField())
_WHO = {"player_id": "member__player", "name": _NAME, "is_guest": _IS_GUEST}


class ClubPlace(NamedTuple):
    """A member's ranks on one day in one club. They have no rank on a leaderboard that they are not on."""

    club: str
    tried: int
    first: int | None = None
    best: int | None = None


def times(club_id: int, date: dt.date, board: Leaderboard) -> Ranking:
    order, score, moves = _order_of(board), f"{board}_score", f"{board}_moves"
    rows = ClubDay.objects.filter(_LISTED, member__club=club_id, date=date, **{f"{score}__isnull": False})
    return Ranking(rows, order, **_WHO, score=score, moves=moves, attempt_id=f"{board}_attempt")


def _order_of(board: Leaderboard) -> list[str]:
    return [f"{board}_score", f"{board}_moves", f"{board}_finished_at", "member_id"]


def points(club_id: int, date: dt.date, span: Span) -> Ranking:
    rows = ClubTotal.objects.filter(
        _LISTED, member__club=club_id, span=span, first_day=days_in(span, date)[0]
    )
    order = ("-points", "-days", "total_ms", "member_id")
    return Ranking(rows, order, **_WHO, points="points", days="days", total_ms="total_ms")


def places_of(player_id: int, date: dt.date) -> list[ClubPlace]:
    """Returns the player's ranks that day in up to three of their clubs."""
    # Most players are in no club, and this tells so at a tenth of the cost of the query below.
    if not sql.select("SELECT 1 FROM game_member WHERE player_id = %s LIMIT 1", player_id):
        return []
    orders = {board.value: _order_of(board) for board in Leaderboard}
    own_days = ClubDay.objects.filter(_LISTED, member__player=player_id, date=date).order_by("member")
    columns = {"member__club", "member__club__name", *orders["first"], *orders["best"]}
    places = []
    for own in own_days.values(*columns)[:CLUBS_TOLD]:
        ranks = {
            board: Count("member", filter=ahead_of(order, [own[column] for column in order])) + 1
            for board, order in orders.items()
            if own[f"{board}_score"] is not None
        }
        field = ClubDay.objects.filter(_LISTED, member__club=own["member__club"], date=date)
        places.append(
            ClubPlace(own["member__club__name"], **field.aggregate(tried=Count("first_score"), **ranks))
        )
    return places


def mates_around(
    player_id: int, date: dt.date, but: Collection[int], most: int
) -> tuple[dict[int, str], dict[int, str]]:
    """Returns the names, by player id, of the members whose first tries are nearest behind and ahead.

    It looks in the same clubs as `places_of`, and leaves out the players in `but`.
    """
    order = _order_of(Leaderboard.FIRST)
    tried = ClubDay.objects.filter(_LISTED, date=date, first_score__isnull=False)
    own_days = tried.filter(member__player=player_id).order_by("member")
    behind: dict[int, str] = {}
    ahead: dict[int, str] = {}
    for club_id, *own in own_days.values_list("member__club", *order)[:CLUBS_TOLD]:
        named = [player_id, *but, *behind, *ahead]
        mates = tried.filter(member__club=club_id).exclude(member__player__in=named)
        names, is_ahead = mates.values_list("member__player", _NAME), ahead_of(order, own)
        behind |= dict(names.exclude(is_ahead).order_by(*order)[:most])
        ahead |= dict(names.filter(is_ahead).order_by(*order).reverse()[:most])
    return behind, ahead


def fastest_mates(club_ids: Sequence[int], date: dt.date, but: int | None, count: int) -> list[Row]:
    """Returns the best times of these clubs as one leaderboard, leaving out the player `but`."""
    days = ClubDay.objects.filter(_LISTED, member__club__in=club_ids, date=date, best_attempt__isnull=False)
    others = days.exclude(member__player=but) if but else days
    return Ranking(others, _order_of(Leaderboard.BEST), **_WHO, attempt_id="best_attempt")[:count]


def days_between(club_id: int, first: dt.date, last: dt.date) -> QuerySet[ClubDay]:
    return ClubDay.objects.filter(_LISTED, member__club=club_id, date__range=(first, last))


def rows_of(days: QuerySet[ClubDay]) -> Iterator[Any]:
    """Yields a row for each member and day. It reads one date at a time, so that no query is long."""
    for date in days.order_by("date").values_list("date", flat=True).distinct():
        figures = ("date", "points", "first_score", "first_moves", "best_score", "best_moves")
        rows = days.filter(date=date).order_by("member").values_list(_NAME, _IS_GUEST, *figures)
        yield from rows.iterator(chunk_size=200)
