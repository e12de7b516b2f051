from django.db import models

from accounts import names
from accounts.models import User


class Nicknamed(models.Model):
    """A player's place in a room, a cup or a club. `services.nicknames` decides their name there."""

    player: "models.ForeignKey[User, User]"
    nickname = models.CharField(
        max_length=names.MAX_LENGTH, blank=True, help_text="Without one, the account's name shows."
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.nickname or str(self.player)
