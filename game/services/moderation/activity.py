"""Measures how much the site is used. Visitors are not counted."""

import datetime as dt
from typing import NamedTuple

from django.db.models import Count, Q

from accounts.models import User
from game.models import Attempt
from game.services import dailies

DAYS = 14


class Day(NamedTuple):
    date: dt.date
    players: int
    finishes: int
    new_accounts: int


def latest_days() -> list[Day]:
    """Returns the players, wins and new accounts of each recent day, today first."""
    dates = [dailies.today() - dt.timedelta(days=back) for back in range(DAYS)]
    counts = Attempt.objects.filter(daily__gte=dates[-1]).values_list("daily")
    totals = counts.annotate(
        Count("player", distinct=True), wins=Count("pk", filter=Q(status=Attempt.Status.WON))
    )
    played = {date: (players, wins) for date, players, wins in totals}
    newcomers = User.objects.filter(
        guest_key=None, date_joined__gte=dt.datetime.combine(dates[-1], dt.time(), dt.UTC)
    )
    joined = dict(newcomers.values_list("date_joined__date").annotate(Count("pk")))
    return [Day(date, *played.get(date, (0, 0)), joined.get(date, 0)) for date in dates]
