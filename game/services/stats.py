"""A signed-in player's six figures."""

from dataclasses import dataclass
from itertools import groupby

from game.models import Attempt
from game.services import attempts


@dataclass(frozen=True)
class Figures:
    played: int
    won: int
    win_rate: float | None  # from 0 to 1; None before the first game
    streak: int
    best_streak: int
    best_time_ms: int | None


def figures(player_id: int, passes: int = 3) -> Figures:
    """An attempt is played from its first move, but breaks a streak only once it is lost."""
    attempts.expire_idle(player_id)
    own = Attempt.objects.filter(player_id=player_id, passes=passes)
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
