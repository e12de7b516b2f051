from django.conf import settings
from django.db import models


class Summary(models.Model):
    """The totals of a player's earlier games. `services.players.summary` writes it."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    games_digest = models.CharField(max_length=200, help_text="Changes whenever one of those games does.")
    text = models.TextField(help_text="As JSON.")

    def __str__(self) -> str:
        return f"Summary of player {self.player_id}"
