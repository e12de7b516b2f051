"""What the site records about itself, and what its staff announce."""

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone


class SigningKey(models.Model):
    """A key that signs receipts, clocks and challenge links.

    It is in the database so that every backup has it.
    """

    secret = models.TextField()
    is_current = models.BooleanField(default=True, help_text="Earlier keys only check what they signed.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_current"], condition=models.Q(is_current=True), name="one_current_key"
            )
        ]

    def __str__(self) -> str:
        return f"Signing key {self.pk}"


class RequestCount(models.Model):
    """How often one network has done one thing lately. `services.throttle` writes these."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField()
    ends_at = models.PositiveBigIntegerField(help_text="Seconds since 1970.")

    def __str__(self) -> str:
        return self.key


class ServedDay(models.Model):
    """A date on which the site was running. Only these count towards deleting what nobody uses."""

    date = models.DateField(primary_key=True)

    def __str__(self) -> str:
        return self.date.isoformat()


class PlayerKind(models.TextChoices):
    VISITOR = "visitor", "Visitors"
    GUEST = "guest", "Guests"
    ACCOUNT = "account", "Accounts"
    EMBED = "embed", "Embeds"


class GameCount(models.Model):
    """How many games one kind of player started and won on one date. It says nothing of any one game."""

    pk = models.CompositePrimaryKey("date", "kind")
    date = models.DateField()
    kind = models.CharField(max_length=8, choices=PlayerKind)
    started = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.get_kind_display()} on {self.date}"


class Notice(models.Model):
    """A line from staff that shows under the header of every page, between two times."""

    # The length is what fits above the table on a small phone.
    text = models.CharField(
        max_length=120,
        help_text="Up to 120 characters of plain text. Everyone reads it as you type it, in any language.",
    )
    starts_at = models.DateTimeField("show from (UTC)", default=timezone.now)
    ends_at = models.DateTimeField("show until (UTC)")

    def __str__(self) -> str:
        return self.text

    def clean(self) -> None:
        if self.starts_at and self.ends_at and self.ends_at <= self.starts_at:
            raise ValidationError({"ends_at": "The notice must end after it starts."})
