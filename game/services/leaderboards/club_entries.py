"""Keeps the clubs' tables in step with their members' attempts."""

import calendar
import datetime as dt
from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils import timezone

from game.models import Attempt, Club, ClubDay, Member, Span, sql
from game.models.daily import day_closes_at
from game.models.leaderboard import UNCLEARED
from game.services.leaderboards import entries, scores

POINTS_RULE = (
    "Each day’s deal is worth 1 point for playing, 2 for clearing it without a hint, "  # noqa: RUF001
    "and 3 for doing that at the first try."
)
_SCORE_FIELDS = ("attempt_id", "score", "moves", "finished_at")
_DAY_FIELDS = ["points", *(f"{board}_{field}" for board in ("first", "best") for field in _SCORE_FIELDS)]


def days_in(span: Span, date: dt.date) -> tuple[dt.date, dt.date]:
    """The first and last day of the date's week or month."""
    if span == Span.MONTH:
        return date.replace(day=1), date.replace(day=calendar.monthrange(date.year, date.month)[1])
    monday = date - dt.timedelta(days=date.weekday())
    return monday, monday + dt.timedelta(days=6)


@transaction.atomic(savepoint=False)
def refresh(date: dt.date, player_ids: Collection[int], guest_keys: Collection[str]) -> None:
    """Works out these people's day afresh, in each club that they had joined before it closed."""
    people = {"player_id": player_ids, "guest_key": guest_keys}
    whose = " OR ".join(f"{column} IN {sql.marks(values)}" for column, values in people.items() if values)
    places, values = f"FROM game_member WHERE ({whose}) AND NOT is_removed", [*player_ids, *guest_keys]
    if not (club_ids := [row[0] for row in sql.select(f"SELECT DISTINCT club_id {places}", *values)]):
        return
    deal = entries.lock_day(date)
    # Before the members are read, since whoever changes them holds their club's row too.
    Club.objects.filter(pk__in=club_ids).revise(active_at=timezone.now())
    members = [
        member
        for member in Member.objects.raw(f"SELECT * {places}", values)
        if member.club_id in club_ids and member.joined_at <= day_closes_at(date)
    ]
    if members:
        _store_days(members, _attempts_at(deal, player_ids, guest_keys), date)


def _attempts_at(deal: int, player_ids: Collection[int], guest_keys: Collection[str]) -> list[Attempt]:
    found: set[Attempt] = set()
    for whose, people in (("player_id", player_ids), ("guest_key > '' AND guest_key", guest_keys)):
        if people:
            at_deal = "SELECT * FROM game_attempt WHERE deal = %s AND mode <> 'local'"
            found.update(
                Attempt.objects.raw(f"{at_deal} AND {whose} IN {sql.marks(people)}", [deal, *people])
            )
    return sorted(found, key=lambda attempt: (attempt.started_at, attempt.pk))


def _store_days(members: Sequence[Member], attempts: Sequence[Attempt], date: dt.date) -> None:
    days = []
    for member in members:
        own = [
            each
            for each in attempts
            if (
                each.player_id == member.player_id if member.player_id else each.guest_key == member.guest_key
            )
        ]
        if any(each.started_at.date() == date and _was_in_time(each) for each in own):
            days.append(_day_of(member, own, date))
    ClubDay.objects.bulk_create(
        days, update_conflicts=True, unique_fields=["member", "date"], update_fields=_DAY_FIELDS
    )
    sql.change(
        "INSERT INTO game_clubtotal (member_id, span, first_day, points, days, total_ms)"
        " SELECT member_id, %s, %s, SUM(points), COUNT(*), COALESCE(SUM(best_score), 0)"
        " FROM game_clubday WHERE date BETWEEN %s AND %s AND member_id = %s GROUP BY member_id"
        " ON CONFLICT (member_id, span, first_day) DO UPDATE"
        " SET points = excluded.points, days = excluded.days, total_ms = excluded.total_ms",
        *(
            (span.value, days_in(span, date)[0], *days_in(span, date), day.member_id)
            for day in days
            for span in Span
        ),
    )


def _was_in_time(attempt: Attempt) -> bool:
    """A game that was stored for a guest's clubs keeps its place there, whenever an account takes it over."""
    return bool(attempt.guest_key) or not attempt.was_claimed_late


def _counts(attempt: Attempt) -> bool:
    return attempt.is_fair and _was_in_time(attempt)


def _day_of(member: Member, attempts: Sequence[Attempt], date: dt.date) -> ClubDay:
    first, best = scores.first_try(attempts, _counts, date), scores.best_time(attempts, _counts)
    points = 1 + bool(best) + bool(best and first and first.score < UNCLEARED)
    day = ClubDay(member=member, date=date, points=points)
    for board, score in (("first", first), ("best", best)):
        for field in _SCORE_FIELDS:
            setattr(day, f"{board}_{field}", score and getattr(score, field))
    return day
