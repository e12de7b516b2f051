"""Measures how much the site is used."""

import datetime as dt
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from django.db import transaction
from django.db.models import Count, F, Q

from accounts.models import User
from game.models import Attempt, GameCount, PlayerKind
from game.services.daily import dailies

DAYS = 14

Event: TypeAlias = Literal["started", "won"]
Counted: TypeAlias = tuple[dt.date, PlayerKind, Event]


class DayFigures(NamedTuple):
    date: dt.date
    players: int
    finishes: int
    new_accounts: int
    games: list[GameCount]  # one for each kind of player


@transaction.atomic
def add_to_counts(more: Mapping[Counted, int]) -> None:
    # Every process takes the rows in the same order, so that none can deadlock.
    for (date, kind, event), number in sorted(more.items()):
        GameCount.objects.bulk_create([GameCount(date=date, kind=kind)], ignore_conflicts=True)
        GameCount.objects.filter(date=date, kind=kind).update(**{event: F(event) + number})


def latest_days() -> list[DayFigures]:
    """Returns the figures of each recent day, today first."""
    dates = [dailies.today() - dt.timedelta(days=back) for back in range(DAYS)]
    counts = Attempt.objects.filter(daily__gte=dates[-1]).values_list("daily")
    totals = counts.annotate(
        Count("player", distinct=True), wins=Count("pk", filter=Q(status=Attempt.Status.WON))
    )
    played = {date: (players, wins) for date, players, wins in totals}
    newcomers = User.objects.accounts().filter(
        date_joined__gte=dt.datetime.combine(dates[-1], dt.time(), dt.UTC)
    )
    joined = dict(newcomers.values_list("date_joined__date").annotate(Count("pk")))
    stored = {count.pk: count for count in GameCount.objects.filter(date__gte=dates[-1])}
    days = []
    for date in dates:
        games = [stored.get((date, kind), GameCount(date=date, kind=kind)) for kind in PlayerKind]
        days.append(DayFigures(date, *played.get(date, (0, 0)), joined.get(date, 0), games))
    return days
