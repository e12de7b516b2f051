"""The leaderboards. They derive from attempts, and `services.leaderboards.entries` keeps them in step."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.models.attempt import Attempt
from game.models.daily import DailyDeal

# An entry's score is its time in milliseconds. A first try that did not clear scores this
# much plus its cards left, which is more than any time and so sorts after them all.
UNCLEARED = 1_000_000_000

# The order of a leaderboard, best first.
RANKING = ("score", "moves", "finished_at", "attempt_id")


class Leaderboard(models.TextChoices):
    BEST = "best", _("Best time")
    FIRST = "first", _("First try")


class BoardEntry(models.Model):
    daily = models.ForeignKey(DailyDeal, models.CASCADE, related_name="entries", db_index=False)
    board = models.CharField(max_length=8, choices=Leaderboard)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="board_entries", db_index=False
    )
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="board_entries")
    score = models.PositiveIntegerField()
    band = models.PositiveIntegerField(help_text="The lowest score of the tally that counts this entry.")
    moves = models.PositiveSmallIntegerField()
    finished_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "board entries"
        constraints = [
            models.UniqueConstraint(fields=["player", "daily", "board"], name="one_entry_per_board")
        ]
        indexes = [
            models.Index(
                fields=["daily", "board", "score", "moves", "finished_at", "attempt"], name="board_ranking"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_board_display()} of player {self.player_id} on {self.daily_id}"


class BoardTally(models.Model):
    """The number of a leaderboard's entries in one band of scores.

    A rank is a sum of a few hundred tallies and a count within one band, on a leaderboard of any size.
    """

    pk = models.CompositePrimaryKey("daily", "board", "band")
    daily = models.ForeignKey(DailyDeal, models.CASCADE, related_name="tallies", db_index=False)
    board = models.CharField(max_length=8, choices=Leaderboard)
    band = models.PositiveIntegerField()
    count = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "board tallies"

    def __str__(self) -> str:
        return f"{self.count} from score {self.band}"


class MonthTotal(models.Model):
    """The sum of a player's entries on one month's best-time leaderboards."""

    month = models.DateField(help_text="Its first day.")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="month_totals", db_index=False
    )
    days = models.PositiveSmallIntegerField(default=0)
    total_ms = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "month"], name="one_total_per_month")]
        indexes = [models.Index(fields=["month", "-days", "total_ms", "player"], name="month_ranking")]

    def __str__(self) -> str:
        return f"{self.month:%B %Y} of player {self.player_id}"


def time_in(score: int) -> int | None:
    return score if score < UNCLEARED else None


def cards_left_in(score: int) -> int:
    return max(0, score - UNCLEARED)


def band_of(score: int) -> int:
    """Returns the lowest score of this score's band.

    Bands are 1 s wide up to 2 minutes, 5 s up to 10, 30 s up to an hour, then 10 minutes.
    """
    for limit, width in ((120_000, 1_000), (600_000, 5_000), (3_600_000, 30_000), (UNCLEARED, 600_000)):
        if score < limit:
            return score - score % width
    return score
