"""A player's figures, times, activity and history.

`public` is what others see: it leaves out held and hidden results, and those that only a browser timed.
"""

import datetime as dt
from dataclasses import dataclass
from operator import itemgetter

from django.db.models import Count, DateField, QuerySet
from django.db.models.functions import Cast

from game.models import Attempt, sql
from game.models.attempt import HAS_JOURNAL, PUBLIC
from game.models.carried import records_of


@dataclass(frozen=True)
class Figures:
    played: int
    won: int
    win_rate: float | None  # from 0 to 1; None before the first game
    streak: int
    best_streak: int
    best_time_ms: int | None


def figures(player_id: int, passes: int = 3, *, public: bool = False) -> Figures:
    """Returns the player's totals, streaks and best time.

    An attempt counts as played from its first move, but breaks a streak only once it is lost.
    """
    own = f"FROM game_attempt WHERE player_id = %s AND passes = %s AND {PUBLIC if public else 'TRUE'}"
    in_order = f"SELECT finished_at, time_ms, assisted {own} AND log <> '' ORDER BY finished_at, id"
    ended = sql.select(in_order, player_id, passes)
    records = [] if public else records_of(player_id)
    carried = [(each.ended_at, each.tallies[str(passes)]) for each in records if str(passes) in each.tallies]
    tallies = [tally for _, tally in carried]
    # Each step holds its time, whether it breaks the streak, and how many wins it then adds.
    steps = [(sql.moment(at), ms is None, int(ms is not None)) for at, ms, _ in ended]
    steps += [(at, tally["played"] > tally["streak"], tally["streak"]) for at, tally in carried]
    streak, best_streak = 0, max((tally["best_streak"] for tally in tallies), default=0)
    for _, breaks, wins in sorted(steps, key=itemgetter(0)):
        streak = wins if breaks else streak + wins
        best_streak = max(best_streak, streak)
    [(begun,)] = sql.select(f"SELECT COUNT(*) {own} AND status = 'open' AND {HAS_JOURNAL}", player_id, passes)
    played = len(ended) + begun + sum(tally["played"] for tally in tallies)
    won = sum(ms is not None for _, ms, _ in ended) + sum(tally["won"] for tally in tallies)
    times = [ms for _, ms, assisted in ended if not assisted] + [tally["best_time_ms"] for tally in tallies]
    best_time_ms = min((ms for ms in times if ms is not None), default=None)
    return Figures(played, won, won / played if played else None, streak, best_streak, best_time_ms)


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
