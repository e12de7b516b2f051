import datetime as dt
from collections.abc import Iterable
from typing import TypeAlias

from django.conf import settings
from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.utils.translation import gettext_lazy

from accounts.models import User, account_at, stand_in_at
from game.engine import Game, Move
from game.models import sql
from game.models.daily import DailyDeal
from game.times import MILLISECOND

MAX_LOG = 2_000
IDLE_LIMIT = dt.timedelta(hours=24)
# SQL: whether an open row of game_attempt has a move.
HAS_JOURNAL = "EXISTS (SELECT 1 FROM game_journalentry WHERE attempt_id = game_attempt.id)"

# Each entry, with its milliseconds from the start.
TimedLog: TypeAlias = list[tuple[Move, int]]


class Reach(models.IntegerChoices):
    """The widest leaderboards that an attempt may count for."""

    NONE = 0  # It came after its day had closed, or only a browser timed it.
    CLUBS = 1  # It is a guest's.
    SITE = 2


class Unproven(models.IntegerChoices):
    """The leaderboards that a very fast win stays off, until its player proves that pace."""

    NONE = 0
    FIRST = 1
    BOTH = 2


def moderates(viewer: User | None) -> bool:
    """Returns whether the viewer is staff who review results."""
    permissions = ("game.view_attempt", "game.change_attempt")
    return bool(viewer and viewer.is_staff and any(map(viewer.has_perm, permissions)))


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def visible_to(self, viewer: User | None) -> "AttemptQuerySet":
        """Returns the attempts that this player, or a visitor, may know of.

        Whatever shows one player's game to another starts from here.
        """
        own = Q(player=viewer.pk) if viewer else Q(pk__in=[])
        # A stand-in's games are kept for their results, and may have no moves.
        vouched = ~Q(trust=Attempt.Trust.LOCAL) & ~stand_in_at("player")
        if moderates(viewer):
            return self.filter(own | vouched)
        is_open_to_them = account_at("player") | self._any(
            round_entry__cup__isnull=False, round_entry__cup__schedule=None
        )
        if viewer:
            is_open_to_them |= self._shared_with(viewer)
        is_in_good_standing = Q(review=Attempt.Review.CLEAR, player__is_active=True)
        return self.filter(own | vouched & is_in_good_standing & is_open_to_them)

    def public(self) -> "AttemptQuerySet":
        return self.visible_to(None)

    def fair_wins(self) -> "AttemptQuerySet":
        won = self.filter(status=Attempt.Status.WON, assisted=False, review=Attempt.Review.CLEAR)
        return won.exclude(trust=Attempt.Trust.LOCAL)

    def _shared_with(self, viewer: User) -> Q:
        """Matches the games in the viewer's rooms and cups, and those that count in their clubs."""
        rooms = viewer.seats.exclude(status="removed").values("room")
        clubs = viewer.memberships.filter(is_removed=False).values("club")
        return (
            self._any(round_entry__round__room__in=rooms)
            | self._any(
                round_entry__cup__in=viewer.cup_entries.filter(cup__schedule__club=None).values("cup")
            )
            | self._any(round_entry__cup__schedule__club__in=clubs)
            | self._any(counts_for__club__in=clubs, counts_for__is_removed=False, started_at__date=F("daily"))
            | self._any(
                player__memberships__club__in=clubs,
                player__memberships__is_removed=False,
                player__memberships__days__date=F("daily"),
                started_at__date=F("daily"),
                reach__gt=Reach.NONE,
            )
        )

    def _any(self, **conditions: object) -> Q:
        # A subquery, because a join would repeat an attempt for each club that matches.
        return Q(Exists(Attempt.objects.filter(pk=OuterRef("pk"), **conditions)))


class Attempt(models.Model):
    """One player's game at one deal. `services.attempts` stores it live, or `services.intake` afterwards.

    While it is open its moves are journal entries; when it ends they are folded into `log` and `times`.
    """

    class Status(models.TextChoices):
        OPEN = "open"
        WON = "won"
        LOST = "lost"

    class Mode(models.TextChoices):
        SOLO = "solo"
        ROOM = "room"

    class Trust(models.TextChoices):
        LIVE = "live", "Stored live"
        RECEIPT = "receipt", "Signed by a receipt"
        LOCAL = "local", "Timed by a browser"

    class Review(models.TextChoices):
        CLEAR = "clear"
        HELD = "held", gettext_lazy("Held as too fast")
        HIDDEN = "hidden", gettext_lazy("Hidden by staff")

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts", db_index=False
    )
    mode = models.CharField(max_length=8, choices=Mode, default=Mode.SOLO)
    trust = models.CharField(max_length=8, choices=Trust, default=Trust.LIVE, db_default=Trust.LIVE)
    reach = models.PositiveSmallIntegerField(choices=Reach, default=Reach.SITE, db_default=Reach.SITE)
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

    unproven = models.PositiveSmallIntegerField(
        choices=Unproven, null=True, blank=True, help_text="Null if it never needed proof."
    )
    # Set for a game that was not stored live, so that it counts once.
    receipt_token = models.CharField(max_length=32, null=True, blank=True)  # noqa: DJ001
    claimed_at = models.DateTimeField(null=True, blank=True)

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "deal", "passes"],
                condition=Q(status="open", mode="solo", trust="live"),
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
                fields=["daily", "player"], condition=Q(unproven__isnull=False), name="attempt_fast"
            ),
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk} at deal {self.deal}"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    def expiry(self, last_move_ms: int) -> dt.datetime:
        """Returns when the attempt will be lost if no further move is made."""
        return self.started_at + last_move_ms * MILLISECOND + IDLE_LIMIT

    def timed_log(self) -> TimedLog:
        if self.is_open:
            return journals_of([self.pk])[self.pk]
        return list(zip(self.log.split(), self.times, strict=True))

    def game(self) -> Game:
        return Game.from_deal(self.deal, self.passes).replay(move for move, _ in self.timed_log())


def has_cleared(player_id: int, deal: int, *, unaided: bool = False) -> bool:
    """Returns whether the player has a server-timed win at the deal.

    Any such win opens a daily's replays to them, but only an unaided one makes the coach free.
    """
    own = "SELECT assisted FROM game_attempt WHERE player_id = %s AND deal = %s"
    wins = f"{own} AND status = 'won' AND trust <> 'local'"
    return any(not (unaided and assisted) for (assisted,) in sql.select(wins, player_id, deal))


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
    """Returns the timed logs of open attempts, by attempt id."""
    logs: dict[int, TimedLog] = {attempt_id: [] for attempt_id in attempt_ids}
    stored = f"SELECT attempt_id, move, at_ms FROM game_journalentry WHERE attempt_id IN {sql.marks(logs)}"
    for attempt_id, move, at_ms in sql.select(f"{stored} ORDER BY seq", *logs):
        logs[attempt_id].append((move, at_ms))
    return logs
