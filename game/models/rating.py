from django.conf import settings
from django.db import models

PROVISIONAL_ROUNDS = 5


class Rating(models.Model):
    """An account's skill in quick races. `services.ratings` writes these; round entries hold the history."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    mu = models.FloatField()
    sigma = models.FloatField()
    score = models.IntegerField(db_index=True)
    rounds = models.PositiveIntegerField(default=0)
    raced_at = models.DateTimeField(null=True, blank=True, help_text="The start of the latest rated round.")

    def __str__(self) -> str:
        return f"Rating of player {self.player_id}"

    @property
    def is_provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS
