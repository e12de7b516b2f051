from django.conf import settings
from django.db import models

PROVISIONAL_ROUNDS = 5


class Rating(models.Model):
    """An account's skill in quick races and public cups. `services.ratings` writes these."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    mu = models.FloatField()
    sigma = models.FloatField()
    score = models.IntegerField()
    rounds = models.PositiveIntegerField(default=0)
    # The ladder starts from this index. With one on the score, it would pass everyone who has ever raced.
    raced_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="The start of the latest rated round."
    )

    def __str__(self) -> str:
        return f"Rating of player {self.player_id}"

    @property
    def is_provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


class ProvenPace(models.Model):
    """A player's fastest pace on a deal that they had not seen. `services.proof` writes these."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    ms_a_move = models.FloatField()

    def __str__(self) -> str:
        return f"Proven pace of player {self.player_id}"


class RatedResult(models.Model):
    """The effect of one quick race or cup on a player's rating, kept so that it can be undone."""

    rated_at = models.DateTimeField(null=True, blank=True)
    rating = models.IntegerField(null=True, blank=True, help_text="The player's score afterwards.")
    rating_change = models.IntegerField(default=0)
    mu_before = models.FloatField(null=True, blank=True)
    sigma_before = models.FloatField(null=True, blank=True)
    mu_change = models.FloatField(default=0, db_default=0)
    sigma_factor = models.FloatField(default=1, db_default=1)

    class Meta:
        abstract = True
