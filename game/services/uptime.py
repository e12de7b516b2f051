"""Counts the days on which the site ran, so that downtime does not count as inactivity."""

import datetime as dt

from game.models import ServedDay
from game.services.daily import dailies


def note_today() -> None:
    ServedDay.objects.get_or_create(date=dailies.today())


def days_ago(count: int) -> dt.datetime | None:
    """Returns the start of the date `count` days ago, counting only days when the site ran.

    Returns None if it has run on fewer days.
    """
    dates = ServedDay.objects.filter(date__lt=dailies.today()).order_by("-date")[count - 1 : count]
    return next((dt.datetime.combine(day.date, dt.time(), dt.UTC) for day in dates), None)
