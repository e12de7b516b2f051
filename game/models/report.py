from typing import TypeAlias

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from game.models.attempt import Attempt
from game.models.club import LONGEST_NAME, Club, Member
from game.models.cup import CupEntry, CupSchedule

LONGEST_NOTE = 500

Subject: TypeAlias = User | Club | Member | Attempt | CupEntry | CupSchedule


class Report(models.Model):
    """A complaint about one player, club, cup, nickname or replay. `services.moderation` writes these."""

    class Reason(models.TextChoices):
        NAME = "name", _("An offensive name")
        CHEATING = "cheating", _("Cheating")
        OTHER = "other", _("Something else")

    # This key comes first, so that an account's export has the reports it made, and none made about it.
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    attempt = models.ForeignKey(Attempt, models.CASCADE, null=True, related_name="+")
    cup_entry = models.ForeignKey(CupEntry, models.CASCADE, null=True, related_name="+")
    cup_schedule = models.ForeignKey(CupSchedule, models.CASCADE, null=True, related_name="+")
    reported_name = models.CharField(
        max_length=LONGEST_NAME, blank=True, db_default="", help_text="At the time."
    )
    reason = models.CharField(max_length=8, choices=Reason)
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)
    made_at = models.DateTimeField()
    settled_at = models.DateTimeField(null=True, db_index=True)
    decision = models.CharField(max_length=20, blank=True)

    def __str__(self) -> str:
        return f"Report {self.pk}"

    @property
    def subject(self) -> Subject:
        subject = (
            self.player or self.club or self.member or self.attempt or self.cup_entry or self.cup_schedule
        )
        assert subject
        return subject
