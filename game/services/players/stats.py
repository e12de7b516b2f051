"""A signed-in player's figures, times, activity and history.

`public` is what others see: it leaves out held and hidden results.
"""

import datetime as dt
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Count, DateField, QuerySet
from django.db.models.functions import Cast

from game.models import Attempt


@dataclass(frozen=True)
class Figures:
    played: int
    won: int
    win_rate: float | None  # from 0 to 1; None before the first game
    streak: int
    best_streak: int
    best_time_ms: int | None


def figures(player_id: int, passes: int = 3, *, public: bool = False) -> Figures:
    """An attempt is played from its first move, but breaks a streak only once it is lost."""
    own = _attempts(player_id, passes, public)
    ended = list(own.exclude(log="").order_by("finished_at", "pk").values_list("time_ms", "assisted"))
    played = len(ended) + own.filter(status=Attempt.Status.OPEN, journal__seq=1).count()
    runs = [len(list(run)) * won for won, run in groupby(time_ms is not None for time_ms, _ in ended)]
    return Figures(
        played=played,
        won=sum(runs),
        win_rate=sum(runs) / played if played else None,
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        best_time_ms=min((ms for ms, assisted in ended if ms is not None and not assisted), default=None),
    )


def history(player_id: int, passes: int = 3, *, public: bool = False) -> QuerySet[Attempt]:
    """The attempts that were played and have ended, latest first."""
    ended = _attempts(player_id, passes, public).exclude(log="")
    return ended.select_related("round_entry").defer("log", "times").order_by("-finished_at", "-pk")


def latest_times(ended: QuerySet[Attempt], count: int) -> list[tuple[dt.datetime, int]]:
    """The finish and the time of a history's latest unassisted wins, oldest first."""
    wins = ended.filter(status=Attempt.Status.WON, assisted=False).values_list("finished_at", "time_ms")
    return [(finish, ms) for finish, ms in reversed(wins[:count]) if finish and ms is not None]


def games_by_date(ended: QuerySet[Attempt], since: dt.date) -> dict[dt.date, int]:
    """How many of a history's games ended on each UTC date."""
    recent = ended.filter(finished_at__gte=dt.datetime.combine(since, dt.time(), dt.UTC)).order_by()
    # On SQLite, TruncDate would call back into Python for every row.
    dated = recent.annotate(date=Cast("finished_at", DateField()))
    return dict(dated.values_list("date").annotate(Count("pk")))


def _attempts(player_id: int, passes: int, public: bool) -> QuerySet[Attempt]:
    own = Attempt.objects.filter(player_id=player_id, passes=passes)
    return own.filter(review=Attempt.Review.CLEAR) if public else own
