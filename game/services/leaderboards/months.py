"""The monthly leaderboards: of dailies won on their day, and of points from public cups."""

import datetime as dt
from collections.abc import Collection

from django.db.models import Count, OuterRef, Sum

from accounts.models import account_at
from game.models import Cup, CupEntry, MonthTotal, Span
from game.services.leaderboards.club_entries import days_in
from game.services.leaderboards.ranking import Ranking

_ORDER = ("-days", "total_ms", "player_id")


def table(month: dt.date, among: Collection[int] | None = None) -> Ranking:
    totals = MonthTotal.objects.filter(month=month, days__gt=0)
    listed = totals if among is None else totals.filter(player__in=among)
    return Ranking(listed, _ORDER, days="days", total_ms="total_ms")


def with_player_in_top(player_id: int, places: int) -> list[dt.date]:
    """Returns the months in which the player has one of the first places, the latest first."""
    totals = MonthTotal.objects.filter(days__gt=0)
    top = totals.filter(month=OuterRef("month")).order_by(*_ORDER).values("pk")[:places]
    own = totals.filter(player=player_id, pk__in=top).order_by("-month")
    return list(own.values_list("month", flat=True))


def cup_table(month: dt.date) -> Ranking:
    """Returns the month's cup leaderboard, which counts each account's best public cup of each day."""
    first, last = days_in(Span.MONTH, month)
    span = [dt.datetime.combine(first, dt.time.min, dt.UTC), dt.datetime.combine(last, dt.time.max, dt.UTC)]
    cups = Cup.objects.filter(schedule=None, due_at__range=span)
    best = CupEntry.objects.filter(account_at("player"), cup__in=cups, is_days_best=True)
    totals = best.values("player_id").annotate(total=Sum("points"), days=Count("pk"))
    return Ranking(totals, ["-total", "player_id"], points="total", days="days")
