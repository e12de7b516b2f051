"""Race rooms. `services.rooms` writes these, and docs/rooms.md explains them."""

import datetime as dt

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts import codes
from game.models.attempt import Attempt
from game.models.nicknamed import Nicknamed
from game.models.rating import RatedResult
from game.models.revised import RevisedQuerySet

EXPIRES_AFTER = dt.timedelta(hours=24)

CODE_LENGTH = 6


def new_code() -> str:
    return codes.new(CODE_LENGTH)


def new_key() -> str:
    return codes.new(20).lower()


class Room(models.Model):
    """A race room. After it expires, only this row is kept for a while, so that its links can say so."""

    class Difficulty(models.TextChoices):
        EASY = "easy"
        MEDIUM = "medium"
        HARD = "hard"
        ANY = "any"

    class Pacer(models.TextChoices):
        NONE = "none"
        FAST = "fast"
        STEADY = "steady"
        SLOW = "slow"

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    invite_key = models.CharField(max_length=20, unique=True, default=new_key)
    watch_key = models.CharField(max_length=20, unique=True, default=new_key)
    is_quick = models.BooleanField(
        default=False, help_text="For strangers: no host, and it starts by itself."
    )
    is_gathering = models.BooleanField(default=False, help_text="The one room that Quick race leads to.")
    cup = models.ForeignKey("game.Cup", models.SET_NULL, null=True, blank=True, related_name="heats")
    is_locked = models.BooleanField(default=False)

    passes = models.PositiveSmallIntegerField(default=3)
    difficulty = models.CharField(max_length=8, choices=Difficulty, default=Difficulty.EASY)
    cap_seconds = models.PositiveSmallIntegerField(default=300)
    round_count = models.PositiveSmallIntegerField(default=3)
    pacer = models.CharField(max_length=8, choices=Pacer, default=Pacer.NONE)

    revision = models.PositiveBigIntegerField(default=0, help_text="Rises with every change but a move.")
    active_at = models.DateTimeField(db_index=True)

    objects = RevisedQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_gathering"], condition=Q(is_gathering=True), name="one_gathering_room"
            )
        ]

    def __str__(self) -> str:
        return f"Room {self.pk}"

    @property
    def is_expired(self) -> bool:
        return timezone.now() >= self.active_at + EXPIRES_AFTER


class Seat(Nicknamed):
    """A player's membership of a room."""

    class Status(models.TextChoices):
        SEATED = "seated"
        LEFT = "left"
        REMOVED = "removed"

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    status = models.CharField(max_length=8, choices=Status, default=Status.SEATED)
    joined_at = models.DateTimeField()
    ready_at = models.DateTimeField(null=True, blank=True, help_text="Since when it wants the next round.")
    seen_at = models.DateTimeField()
    is_present = models.BooleanField(default=False)
    removed_at = models.DateTimeField(null=True, blank=True)
    away_since = models.DateTimeField(null=True, blank=True, help_text="When it was last marked as away.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_seat_per_player")]
        indexes = [models.Index(fields=["room"], condition=Q(is_present=True), name="seat_present")]

    @property
    def is_taken(self) -> bool:
        return self.status == self.Status.SEATED


class Round(models.Model):
    """One deal raced in a room.

    Its phase follows from its three times, so it relies on no process's timer.
    """

    room = models.ForeignKey(Room, models.CASCADE, related_name="rounds", db_index=False)
    series = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField()
    last_number = models.PositiveSmallIntegerField(help_text="How many rounds the series has.")
    deal = models.PositiveBigIntegerField()
    passes = models.PositiveSmallIntegerField()
    ghost = models.ForeignKey(Attempt, models.SET_NULL, null=True, blank=True, related_name="+")
    pacer = models.JSONField(null=True, blank=True, help_text="A computer's run, where there is no ghost.")
    starts_at = models.DateTimeField()
    cap_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "series", "number"], name="round_once")]
        indexes = [models.Index(fields=["cap_at"], condition=Q(ended_at=None), name="round_running")]

    def __str__(self) -> str:
        return f"Round {self.number} of {self.last_number} in room {self.room_id}"

    @property
    def is_last(self) -> bool:
        return self.number >= self.last_number


class RoundEntry(RatedResult):
    """An attempt's part in a round. It outlives the room, so that a player's history keeps the place."""

    attempt = models.OneToOneField(Attempt, models.CASCADE, primary_key=True, related_name="round_entry")
    round = models.ForeignKey(Round, models.SET_NULL, null=True, related_name="entries")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="entries")
    field_size = models.PositiveSmallIntegerField(help_text="How many raced, a ghost included.")
    place = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Set when the round ends.")
    points = models.PositiveSmallIntegerField(default=0)
    is_forfeit = models.BooleanField(default=False, help_text="Removed, or walked out of a quick race.")

    # The round's id, set for an account in a quick race. It stays after the round's row is deleted.
    rated_race = models.PositiveBigIntegerField(null=True, blank=True)
    cup = models.ForeignKey("game.Cup", models.SET_NULL, null=True, blank=True, related_name="round_entries")
    is_proof = models.BooleanField(default=False, db_default=False, help_text="Public, and on a new deal.")
    cup_round = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "round entries"
        indexes = [
            models.Index(fields=["rated_race"], condition=Q(rated_race__isnull=False), name="entry_rated")
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk} in round {self.round_id}"
