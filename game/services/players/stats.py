"""A player's figures, times, activity and history.

`public` is what others see: it leaves out held and hidden results, and those that only a browser timed.
"""

import datetime as dt
from dataclasses import dataclass

from django.db.models import Count, DateField, QuerySet
from django.db.models.functions import Cast

from game.models import Attempt
from game.services.players import summary


@dataclass(frozen=True)
class Figures:
    played: int
    won: int
    win_rate: float | None  # from 0 to 1; None before the first game
    streak: int
    best_streak: int
    best_time_ms: int | None


def figures(player_id: int, passes: int = 3, *, public: bool = False) -> Figures:
    return figures_in(summary.record_of(player_id, public=public), passes)


def figures_in(record: summary.Record, passes: int) -> Figures:
    tally = record.totals.tally(passes)
    win_rate = tally.won / tally.played if tally.played else None
    return Figures(tally.played, tally.won, win_rate, tally.streak, tally.best_streak, tally.best_time_ms)


def history(player_id: int, passes: int = 3, *, public: bool = False) -> QuerySet[Attempt]:
    """Returns the player's ended attempts that have a move, latest first."""
    shown = Attempt.objects.public() if public else Attempt.objects.all()
    ended = shown.filter(player=player_id, passes=passes).exclude(log="")
    return ended.select_related("round_entry").defer("log", "times").order_by("-finished_at", "-pk")


def latest_times(ended: QuerySet[Attempt], count: int) -> list[tuple[dt.datetime, int]]:
    """Returns when each of the latest unassisted wins ended and how long it took, oldest first."""
    wins = ended.filter(status=Attempt.Status.WON, assisted=False).values_list("finished_at", "time_ms")
    return [(finish, ms) for finish, ms in reversed(wins[:count]) if finish and ms is not None]


def games_by_date(ended: QuerySet[Attempt], since: dt.date) -> dict[dt.date, int]:
    """Counts the games that ended on each UTC date."""
    recent = ended.filter(finished_at__gte=dt.datetime.combine(since, dt.time(), dt.UTC)).order_by()
    # On SQLite, TruncDate would call back into Python for every row.
    dated = recent.annotate(date=Cast("finished_at", DateField()))
    return dict(dated.values_list("date").annotate(Count("pk")))
