import datetime as dt
from typing import Any

from django.conf import settings
from django.db import models


class CarriedRecord(models.Model):
    """The totals of a visitor's games whose logs the browser did not keep. They are not public."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="carried_records")
    key = models.CharField(max_length=64, unique=True, help_text="A digest of what the browser sent.")
    ended_at = models.DateTimeField(help_text="Its place in the order of play.")
    tallies = models.JSONField(help_text="By passes: played, won, streak, best_streak and best_time_ms.")
    days = models.JSONField(help_text="By date: state and best_time_ms.")

    def __str__(self) -> str:
        return f"Record {self.pk} of player {self.player_id}"

    def dated_days(self) -> list[tuple[dt.date, dict[str, Any]]]:
        # Release 0.1 stored any date, and the first of all has no day before it.
        return [(dt.date.fromisoformat(date), day) for date, day in self.days.items() if date >= "1970"]
