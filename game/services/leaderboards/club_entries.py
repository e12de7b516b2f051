"""Keeps the clubs' leaderboards in step with their members' attempts."""

import calendar
import datetime as dt
from collections.abc import Collection, Sequence
from operator import attrgetter

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.models import Attempt, Club, ClubDay, Member, Reach, Span, sql
from game.models.daily import day_closes_at
from game.models.leaderboard import UNCLEARED
from game.services.leaderboards import entries, scores

POINTS_RULE = _(
    "Each day’s deal is worth 1 point for playing, 2 for clearing it without a hint, "  # noqa: RUF001
    "and 3 for doing that at the first try."
)
_SCORE_FIELDS = ("attempt_id", "score", "moves", "finished_at")
_DAY_FIELDS = ["points", *(f"{board}_{field}" for board in ("first", "best") for field in _SCORE_FIELDS)]


def days_in(span: Span, date: dt.date) -> tuple[dt.date, dt.date]:
    """Returns the first and last day of the date's week or month."""
    if span == Span.MONTH:
        return date.replace(day=1), date.replace(day=calendar.monthrange(date.year, date.month)[1])
    monday = date - dt.timedelta(days=date.weekday())
    return monday, monday + dt.timedelta(days=6)


@transaction.atomic(savepoint=False)
def refresh(date: dt.date, player_ids: Collection[int]) -> None:
    """Recomputes these players' results for the day, in each club that they joined before it closed."""
    players = sql.marks(player_ids)
    # A game that an earlier guest holds still counts for the membership that a return code took from them.
    inheriting = (
        "SELECT member_id FROM game_member_earlier_games JOIN game_attempt ON game_attempt.id = attempt_id"
        f" WHERE player_id IN {players} AND deal IN (SELECT deal FROM game_dailydeal WHERE date = %s)"
    )
    # A removed member gains no day, but those that they have are kept true, in case they are let back.
    has_the_day = "EXISTS (SELECT 1 FROM game_clubday WHERE member_id = game_member.id AND date = %s)"
    places = (
        f"FROM game_member WHERE (NOT is_removed OR {has_the_day})"
        f" AND id IN (SELECT id FROM game_member WHERE player_id IN {players} UNION {inheriting})"
    )
    values = [date, *player_ids, *player_ids, date]
    if not (club_ids := [row[0] for row in sql.select(f"SELECT DISTINCT club_id {places}", *values)]):
        return
    deal = entries.lock_day(date)
    # Lock the clubs before reading their members, since whoever changes a member locks the club too.
    Club.objects.filter(pk__in=club_ids).revise(active_at=timezone.now())
    members = [
        member
        for member in Member.objects.raw(f"SELECT * {places}", values)
        if member.club_id in club_ids and member.joined_at <= day_closes_at(date)
    ]
    days = [
        _day_of(member, attempts, date)
        for member, attempts in _attempts_of(members, deal).items()
        if any(attempt.started_at.date() == date for attempt in attempts)
    ]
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


def _attempts_of(members: Sequence[Member], deal: int) -> dict[Member, list[Attempt]]:
    """Returns the attempts at the deal that count for each member, the earliest first."""
    if not members:
        return {}
    own = scores.attempts_at(deal, {member.player_id for member in members}, Reach.CLUBS)
    found = {member.pk: set(own[member.player_id]) for member in members}
    inherited = Member.earlier_games.through.objects.filter(member__in=list(found), attempt__deal=deal)
    for link in inherited.select_related("attempt"):
        found[link.member_id].add(link.attempt)
    return {member: sorted(found[member.pk], key=attrgetter("started_at", "pk")) for member in members}


def _day_of(member: Member, attempts: Sequence[Attempt], date: dt.date) -> ClubDay:
    first, best = scores.first_try(attempts, date), scores.best_time(attempts)
    points = 1 + bool(best) + bool(best and first and first.score < UNCLEARED)
    day = ClubDay(member=member, date=date, points=points)
    for board, score in (("first", first), ("best", best)):
        for field in _SCORE_FIELDS:
            setattr(day, f"{board}_{field}", score and getattr(score, field))
    return day
