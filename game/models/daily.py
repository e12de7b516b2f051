import datetime as dt

from django.db import models

from game.solver.draws import difficulty_of

GRACE = dt.timedelta(hours=1)


class DailyDeal(models.Model):
    """One UTC date's deal. Tomorrow's may be stored already, so read these through `services.dailies`."""

    date = models.DateField(primary_key=True)
    deal = models.PositiveBigIntegerField(unique=True)
    win_share = models.FloatField(help_text="The share of simulated casual games that win this deal.")
    par = models.PositiveSmallIntegerField(null=True, blank=True)
    revision = models.PositiveBigIntegerField(default=0, help_text="Rises whenever the boards change.")

    def __str__(self) -> str:
        return self.date.isoformat()

    @property
    def difficulty(self) -> str:
        return difficulty_of(self.win_share)


def day_ends_at(date: dt.date) -> dt.datetime:
    return dt.datetime.combine(date + dt.timedelta(days=1), dt.time(), dt.UTC)


def day_closes_at(date: dt.date) -> dt.datetime:
    """The last moment at which an attempt that started on this date can be won and ranked."""
    return day_ends_at(date) + GRACE
