"""A player's record of the dailies: each day's state, the streak, and the month's badges."""

import calendar
import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Exists, F, Min, OuterRef, Q, TextChoices

from game.models import Attempt, DailyDeal, JournalEntry, Leaderboard
from game.services import dailies
from game.services.leaderboards import standings

DAY = dt.timedelta(days=1)


class State(TextChoices):
    CLEARED = "cleared", "Cleared"
    LATE = "late", "Cleared late"
    TRIED = "tried", "Tried"
    MISSED = "missed", "Missed"
    TODAY = "today", "Today"
    FUTURE = "future", "Still to come"


@dataclass(frozen=True)
class Day:
    date: dt.date
    state: State
    time_ms: int | None = None
    rank: int | None = None

    @property
    def is_cleared(self) -> bool:
        return self.state in (State.CLEARED, State.LATE)


class Streak(NamedTuple):
    current: int
    best: int


class Badge(NamedTuple):
    name: str
    days: int


def last_day_of(month: dt.date) -> dt.date:
    return month.replace(day=calendar.monthrange(month.year, month.month)[1])


def first_day() -> dt.date:
    """The earliest day that can be played or has a board."""
    playable = dailies.today() - dailies.DAYS_KEPT_PLAYABLE * DAY
    return min(
        playable, DailyDeal.objects.order_by("date").values_list("date", flat=True).first() or playable
    )


def days(player_id: int | None, first: dt.date, last: dt.date) -> list[Day]:
    """Each day from the first to the last. To the server a guest has played none."""
    played = _played(player_id, first, last) if player_id else {}
    today = dailies.today()
    dates = (first + offset * DAY for offset in range((last - first).days + 1))
    return [played.get(date) or _unplayed(date, today) for date in dates]


def _unplayed(date: dt.date, today: dt.date) -> Day:
    return Day(date, State.TODAY if date == today else State.MISSED if date < today else State.FUTURE)


def _played(player_id: int, first: dt.date, last: dt.date) -> dict[dt.date, Day]:
    own = {"player": player_id, "daily__gte": first, "daily__lte": last}
    has_a_move = ~Q(log="") | Exists(JournalEntry.objects.filter(attempt=OuterRef("pk")))
    bests = Attempt.objects.filter(has_a_move, **own).values_list("daily")
    played = {}
    for date, in_time_ms, best_ms in bests.annotate(
        in_time=Min("time_ms", filter=Q(on_the_day=True)), best=Min("time_ms")
    ):
        if in_time_ms is not None:
            played[date] = Day(date, State.CLEARED, in_time_ms)
        else:
            played[date] = Day(date, State.TRIED if best_ms is None else State.LATE, best_ms)
    entries = standings.ranked_entries().filter(**own, board=Leaderboard.BEST)
    for date, time_ms, rank in entries.values_list("daily", "score", F("rank")):
        played[date] = Day(date, State.CLEARED, time_ms, rank)
    return played


def streak(player_id: int, *, public: bool = False) -> Streak:
    """Consecutive dates cleared on their day. The public's view leaves out held and hidden wins."""
    wins = Attempt.objects.filter(player_id=player_id, on_the_day=True)
    if public:
        wins = wins.filter(review=Attempt.Review.CLEAR)
    return _streak_of(wins.order_by("daily").values_list("daily", flat=True).distinct(), dailies.today())


def _streak_of(dates: Iterable[dt.date], today: dt.date) -> Streak:
    run = best = 0
    previous = dt.date.min
    for date in dates:
        run = run + 1 if date - previous == DAY else 1
        best, previous = max(best, run), date
    # Today is not missed until it is over.
    return Streak(run if today - previous <= DAY else 0, best)


def badges(month: dt.date) -> list[Badge]:
    """How many of the month's days each badge takes. Days cleared late count."""
    return [
        Badge("Bronze", 5),
        Badge("Silver", 12),
        Badge("Gold", 20),
        Badge("Perfect", last_day_of(month).day),
    ]
