from django.conf import settings
from django.db import models

from game.models.daily import DailyDeal


class CoachedDay(models.Model):
    """Records that a player used the coach at a daily before clearing it unaided.

    No attempt of theirs that ends later can rank that day.
    """

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="coached_days", db_index=False
    )
    daily = models.ForeignKey(DailyDeal, models.PROTECT, related_name="+", db_index=False)
    since = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "daily"], name="coached_once_a_day")]

    def __str__(self) -> str:
        return f"Player {self.player_id} on {self.daily_id}"
