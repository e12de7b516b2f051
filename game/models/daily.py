import datetime as dt
from enum import StrEnum

from django.db import models
from django.utils import timezone

from game.models.revised import RevisedQuerySet
from game.solver.draws import difficulty_of

GRACE = dt.timedelta(hours=1)


class DailyDeal(models.Model):
    """One UTC date's deal. Tomorrow's may be stored already, so read these through `services.dailies`."""

    date = models.DateField(primary_key=True)
    deal = models.PositiveBigIntegerField(unique=True)
    win_share = models.FloatField(help_text="The share of simulated casual games that win this deal.")
    par = models.PositiveSmallIntegerField(null=True, blank=True)
    revision = models.PositiveBigIntegerField(default=0, help_text="Rises whenever the boards change.")

    objects = RevisedQuerySet.as_manager()

    def __str__(self) -> str:
        return self.date.isoformat()

    @property
    def difficulty(self) -> str:
        return difficulty_of(self.win_share)


def day_ends_at(date: dt.date) -> dt.datetime:
    return dt.datetime.combine(date + dt.timedelta(days=1), dt.time(), dt.UTC)


def day_closes_at(date: dt.date) -> dt.datetime:
    """Returns the last moment at which an attempt that started on this date can be won and ranked."""
    return day_ends_at(date) + GRACE


def can_catch_up(date: dt.date, at: dt.datetime) -> bool:
    """Returns whether a win at that moment keeps the streak, which it does until the next day ends."""
    return at < day_ends_at(date + dt.timedelta(days=1))


class Phase(StrEnum):
    """Whether a day's games can still rank. static/js/days.js has this rule's twin."""

    OPEN = "open"  # A new game can rank.
    GRACE = "grace"  # Only a game that has begun can.
    CLOSED = "closed"


def phase_of(date: dt.date, at: dt.datetime | None = None) -> Phase:
    at = at or timezone.now()
    return (
        Phase.OPEN if at < day_ends_at(date) else Phase.GRACE if at <= day_closes_at(date) else Phase.CLOSED
    )
