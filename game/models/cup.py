"""Cups. `services.cups` writes these, and docs/cups.md explains them."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext

from accounts import names
from game.engine.rules import PYRAMID_SIZE
from game.models.club import LONGEST_NAME, Club
from game.models.nicknamed import Nicknamed
from game.models.rating import RatedResult
from game.models.revised import RevisedQuerySet
from game.models.room import new_key

ROUNDS = 3
CAP_SECONDS = 180
TROPHY_FIELD = 3
ENTRIES_OPEN = dt.timedelta(minutes=15)


class CupSchedule(models.Model):
    """The schedule of an account's own cup. The public cups' times are a setting."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="cup_schedules"
    )
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="cup_schedules")
    key = models.CharField(max_length=20, unique=True, default=new_key)
    title = models.CharField(max_length=LONGEST_NAME)
    # A local date and time, and not a moment, so that a weekly cup keeps its hour when the clocks change.
    date = models.DateField()
    time = models.TimeField()
    zone = models.CharField(max_length=64)
    is_weekly = models.BooleanField(default=False)
    is_cancelled = models.BooleanField(default=False)
    sequence = models.PositiveIntegerField(default=0, db_default=0, help_text="Its edits, for calendars.")

    def __str__(self) -> str:
        return self.title

    def start_after(self, moment: dt.datetime) -> dt.datetime | None:
        if self.is_cancelled or not self.owner_id:
            return None
        weeks = max(0, (moment.date() - self.date).days // 7 - 1) if self.is_weekly else 0
        dates = [self.date + dt.timedelta(weeks=weeks + more) for more in range(4 if self.is_weekly else 1)]
        starts = (
            dt.datetime.combine(date, self.time, ZoneInfo(self.zone)).astimezone(dt.UTC) for date in dates
        )
        return next((start for start in starts if start > moment), None)


class CupChange(models.Model):
    """A public cup that staff have added or skipped. It overrules the usual times for that one start."""

    starts_at = models.DateTimeField(unique=True)
    is_held = models.BooleanField()
    sequence = models.PositiveIntegerField(default=0, db_default=0, help_text="Its edits, for calendars.")

    class Meta:
        verbose_name = "public cup"

    def __str__(self) -> str:
        return f"The cup of {self.starts_at:%Y-%m-%d %H:%M} UTC"


class Cup(models.Model):
    """One occurrence of a cup. It is saved when its first racer enters."""

    class Phase(models.TextChoices):
        ENTRIES = "entries"
        ROUND = "round"
        BREAK = "break"
        FINISHED = "finished"
        CALLED_OFF = "called_off"

    slug = models.CharField(max_length=40, unique=True, help_text="Its id in addresses and in the API.")
    schedule = models.ForeignKey(CupSchedule, models.CASCADE, null=True, related_name="cups", db_index=False)
    due_at = models.DateTimeField(db_index=True)
    starts_at = models.DateTimeField(help_text="Later than it was due, if the site was down.")
    phase = models.CharField(max_length=10, choices=Phase, default=Phase.ENTRIES)
    round_number = models.PositiveSmallIntegerField(default=0, help_text="Of the latest that was dealt.")
    round_starts_at = models.DateTimeField(help_text="Of the round that is running, or else of the next.")
    was_held_up = models.BooleanField(default=False, help_text="By an outage. Such a cup is not rated.")
    field_size = models.PositiveIntegerField(default=0, help_text="How many are ranked.")
    revision = models.PositiveBigIntegerField(default=0)

    objects = RevisedQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=Q(phase__in=["entries", "round", "break"]), name="cup_not_over"
            ),
            models.Index(fields=["schedule", "due_at"], name="cup_by_schedule"),
        ]

    def __str__(self) -> str:
        return self.schedule.title if self.schedule else "The Cup"

    @property
    def shown_title(self) -> str:
        """Returns the title in the reader's language. Shared frames and the API use `str`, in English."""
        return self.schedule.title if self.schedule else gettext("The Cup")

    @property
    def is_public(self) -> bool:
        return self.schedule_id is None

    @property
    def is_over(self) -> bool:
        return self.phase in (self.Phase.FINISHED, self.Phase.CALLED_OFF)

    @property
    def is_rated(self) -> bool:
        return self.is_public and not self.was_held_up

    @property
    def rounds_ended(self) -> int:
        return self.round_number - (self.phase == self.Phase.ROUND)

    @property
    def opens_at(self) -> dt.datetime:
        return self.due_at - ENTRIES_OPEN

    @property
    def cap_at(self) -> dt.datetime:
        return self.round_starts_at + dt.timedelta(seconds=CAP_SECONDS)

    @property
    def room_key(self) -> str:
        """Returns the room key that leads each entrant to their own heat."""
        return f"cup-{self.slug}"


NOT_OVER = [Cup.Phase.ENTRIES, Cup.Phase.ROUND, Cup.Phase.BREAK]


def removed_a_card(rounds: Sequence[Mapping[str, Any] | None]) -> bool:
    """Returns whether a racer took part. Turning up alone must not earn a place, or fill out a field."""
    return any(each and each["left"] < PYRAMID_SIZE for each in rounds)


class CupEntryQuerySet(models.QuerySet["CupEntry"]):
    def ranked(self) -> "CupEntryQuerySet":
        return self.filter(rank__isnull=False).select_related("player").order_by("rank", "pk")

    def trophies(self) -> "CupEntryQuerySet":
        public = self.filter(cup__schedule=None, cup__phase=Cup.Phase.FINISHED)
        # Earlier releases also ranked those who removed no card.
        earned = public.filter(left__lt=ROUNDS * PYRAMID_SIZE)
        return earned.filter(rank__lte=3, cup__field_size__gte=TROPHY_FIELD).select_related("cup")


class CupEntry(Nicknamed, RatedResult):
    """A player's part in a cup. It outlives the heats, which expire as all rooms do."""

    cup = models.ForeignKey(Cup, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="cup_entries")
    nickname_key = models.CharField(max_length=3 * names.MAX_LENGTH, blank=True)
    # These follow from the rounds that have ended. `services.cups.scoring` works them out.
    rounds = models.JSONField(
        default=list, help_text="Each one's cards left, time and attempt; null if missed."
    )
    left = models.PositiveSmallIntegerField(default=0)
    time_ms = models.PositiveIntegerField(default=0)
    rank = models.PositiveIntegerField(
        null=True, help_text="Null while a time is held, or with no round raced."
    )
    earlier_rank = models.PositiveIntegerField(null=True, help_text="Before the latest round.")
    points = models.PositiveSmallIntegerField(default=0, help_text="For the month's table.")
    is_days_best = models.BooleanField(default=False)
    was_account = models.BooleanField(null=True, help_text="Set when a rated cup ends. Guests are not rated.")

    objects = CupEntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "cup entries"
        constraints = [
            models.UniqueConstraint(fields=["cup", "player"], name="one_entry_per_player"),
            models.UniqueConstraint(
                fields=["cup", "nickname_key"], condition=~Q(nickname_key=""), name="one_entry_per_nickname"
            ),
        ]

    @property
    def took_part(self) -> bool:
        return removed_a_card(self.rounds)
