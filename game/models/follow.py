from django.conf import settings
from django.db import models
from django.db.models import F, Q


class Follow(models.Model):
    """Records that one player follows another. Only the follower can see it."""

    follower = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="follows", db_index=False
    )
    followed = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["follower", "followed"], name="follow_once"),
            models.CheckConstraint(condition=~Q(follower=F("followed")), name="follow_someone_else"),
        ]

    def __str__(self) -> str:
        return f"Player {self.follower_id} follows player {self.followed_id}"
