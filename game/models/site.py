"""What the site records about itself."""

from django.db import models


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
