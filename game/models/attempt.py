import datetime as dt
from collections.abc import Iterable
from typing import TypeAlias

from django.conf import settings
from django.db import models
from django.db.models import Q

from game.engine import Game, Move
from game.models import sql
from game.models.daily import DailyDeal, Phase, phase_of
from game.times import MILLISECOND

MAX_LOG = 2_000
IDLE_LIMIT = dt.timedelta(hours=24)
# SQL: whether an open row of game_attempt has a move.
HAS_JOURNAL = "EXISTS (SELECT 1 FROM game_journalentry WHERE attempt_id = game_attempt.id)"

# Each entry, with its milliseconds from the start.
TimedLog: TypeAlias = list[tuple[Move, int]]


class Attempt(models.Model):
    """One player's run at one deal. `services.attempts` writes these, and so does a guest's claim.

    While it is open its moves are journal entries; when it ends they are folded into `log` and `times`.
    """

    class Status(models.TextChoices):
        OPEN = "open"
        WON = "won"
        LOST = "lost"

    class Mode(models.TextChoices):
        SOLO = "solo"
        ROOM = "room"
        # Played offline or paused, so that only the browser vouches for its time. It counts on no board.
        LOCAL = "local"

    class Review(models.TextChoices):
        CLEAR = "clear"
        HELD = "held", "Held as too fast"
        HIDDEN = "hidden", "Hidden by staff"

    # Null for a guest in a room, or at the daily for a club. Other guests have no attempt on the server.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="attempts", db_index=False
    )
    mode = models.CharField(max_length=8, choices=Mode, default=Mode.SOLO)
    deal = models.PositiveBigIntegerField()
    passes = models.PositiveSmallIntegerField(default=3)
    daily = models.ForeignKey(DailyDeal, models.PROTECT, null=True, blank=True, related_name="attempts")
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    # Rises each time a socket picks the attempt up. Only the latest holder's moves are stored.
    lease = models.PositiveIntegerField(default=1)
    assisted = models.BooleanField(default=False)
    review = models.CharField(max_length=8, choices=Review, default=Review.CLEAR)
    started_at = models.DateTimeField()

    finished_at = models.DateTimeField(null=True, blank=True)
    log = models.TextField(blank=True, help_text="Every entry, undo and redo included, joined by spaces.")
    times = models.JSONField(default=list, blank=True, help_text="Each entry's milliseconds from the start.")
    moves = models.PositiveSmallIntegerField(default=0, help_text="Undone moves do not count.")
    left = models.PositiveSmallIntegerField(default=28)
    time_ms = models.PositiveBigIntegerField(null=True, blank=True, help_text="Set for a win.")
    on_the_day = models.BooleanField(default=False, help_text="A daily that was won before its day closed.")

    # Set for a game that was played as a guest, and claimed by its receipt.
    receipt_token = models.CharField(max_length=32, null=True, blank=True)  # noqa: DJ001
    claimed_at = models.DateTimeField(null=True, blank=True)
    # Set for a game that was stored for a guest's clubs. It stays when an account takes the game over.
    guest_key = models.CharField(max_length=64, blank=True, default="", db_default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "deal", "passes"],
                condition=Q(status="open", mode="solo"),
                name="one_open_attempt_per_deal",
            ),
            models.UniqueConstraint(
                fields=["receipt_token"], condition=Q(receipt_token__isnull=False), name="receipt_counts_once"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "deal"], name="attempt_by_deal"),
            models.Index(fields=["player", "daily"], name="attempt_by_daily"),
            models.Index(fields=["player", "finished_at"], name="attempt_history"),
            models.Index(
                fields=["daily", "finished_at"], condition=Q(on_the_day=True), name="attempt_latest"
            ),
            models.Index(fields=["started_at"], condition=Q(status="open"), name="attempt_still_open"),
            models.Index(fields=["finished_at"], condition=Q(review="held"), name="attempt_held"),
            models.Index(
                fields=["guest_key", "deal"], condition=Q(guest_key__gt=""), name="attempt_of_guest"
            ),
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk} at deal {self.deal}"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def was_claimed_late(self) -> bool:
        """After its day's leaderboards had closed."""
        return bool(self.claimed_at) and phase_of(self.started_at.date(), self.claimed_at) == Phase.CLOSED

    @property
    def is_fair(self) -> bool:
        return not self.assisted and self.review == self.Review.CLEAR

    def expiry(self, last_move_ms: int) -> dt.datetime:
        """When it is lost for want of a move."""
        return self.started_at + last_move_ms * MILLISECOND + IDLE_LIMIT

    def timed_log(self) -> TimedLog:
        if self.is_open:
            return journals_of([self.pk])[self.pk]
        return list(zip(self.log.split(), self.times, strict=True))

    def game(self) -> Game:
        return Game.from_deal(self.deal, self.passes).replay(move for move, _ in self.timed_log())


def attempts_of_guests() -> models.QuerySet[Attempt]:
    """Those that were stored for clubs. SQLite uses their index only if the query repeats its condition."""
    return Attempt.objects.filter(guest_key__gt="")


class JournalEntry(models.Model):
    """One entry in an open attempt's log."""

    pk = models.CompositePrimaryKey("attempt", "seq")
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="journal", db_index=False)
    seq = models.PositiveSmallIntegerField()
    move = models.CharField(max_length=5)
    at_ms = models.PositiveBigIntegerField()

    class Meta:
        verbose_name_plural = "journal entries"

    def __str__(self) -> str:
        return f"{self.seq}. {self.move}"


def journals_of(attempt_ids: Iterable[int]) -> dict[int, TimedLog]:
    """The timed logs of open attempts."""
    logs: dict[int, TimedLog] = {attempt_id: [] for attempt_id in attempt_ids}
    stored = f"SELECT attempt_id, move, at_ms FROM game_journalentry WHERE attempt_id IN {sql.marks(logs)}"
    for attempt_id, move, at_ms in sql.select(f"{stored} ORDER BY seq", *logs):
        logs[attempt_id].append((move, at_ms))
    return logs
