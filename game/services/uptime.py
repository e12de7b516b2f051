"""Counts the days on which the site ran, so that time when nobody could visit is not held against them."""

import datetime as dt

from game.models import ServedDay
from game.services import dailies


def note_today() -> None:
    ServedDay.objects.get_or_create(date=dailies.today())


def days_ago(count: int) -> dt.datetime | None:
    """Returns the moment since which the site has run on that many earlier days. None if it has not yet."""
    dates = ServedDay.objects.filter(date__lt=dailies.today()).order_by("-date")[count - 1 : count]
    return next((dt.datetime.combine(day.date, dt.time(), dt.UTC) for day in dates), None)
