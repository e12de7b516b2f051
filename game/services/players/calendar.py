"""A player's record of the dailies: each day's state, the streak, and the month's badges."""

import calendar
import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils import timezone

from game.models import Attempt, DailyDeal, sql
from game.models.attempt import HAS_JOURNAL
from game.models.carried import records_of
from game.models.daily import can_catch_up
from game.services import dailies
from game.services.leaderboards import standings

DAY = dt.timedelta(days=1)


class State(TextChoices):
    CLEARED = "cleared", "Cleared"
    CAUGHT = "caught", "Caught up"
    LATE = "late", "Cleared late"
    TRIED = "tried", "Tried"
    MISSED = "missed", "Missed"
    EARLIER = "earlier", "Not played"  # before the player came
    TODAY = "today", "Today"
    FUTURE = "future", "Still to come"


@dataclass(frozen=True)
class Day:
    date: dt.date
    state: State
    time_ms: int | None = None
    rank: int | None = None
    is_held: bool = False

    @property
    def is_cleared(self) -> bool:
        return self.state in (*_KEEPS_STREAK, State.LATE)


_KEEPS_STREAK = (State.CAUGHT, State.CLEARED)
_MERIT = (State.TRIED, State.LATE, *_KEEPS_STREAK)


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
    found = [*carried_days(player_id), *_played(player_id, first, last).values()] if player_id else []
    # Of several records of one day the best stands, and among equals the last, which the server refereed.
    played = {day.date: day for day in sorted(found, key=lambda day: _MERIT.index(day.state))}
    today = dailies.today()
    arrival = _arrival(player_id, found) if player_id else today
    dates = (first + offset * DAY for offset in range((last - first).days + 1))
    return [played.get(date) or Day(date, _unplayed(date, arrival, today)) for date in dates]


def _unplayed(date: dt.date, arrival: dt.date, today: dt.date) -> State:
    if date >= today:
        return State.TODAY if date == today else State.FUTURE
    return State.EARLIER if date < arrival else State.MISSED


def _arrival(player_id: int, known: list[Day]) -> dt.date:
    """The player's first day here, which may have been as a guest."""
    ended = "SELECT started_at FROM game_attempt WHERE player_id = %s AND finished_at IS NOT NULL"
    moments = sql.select(f"{ended} ORDER BY finished_at LIMIT 1", player_id)
    moments += sql.select("SELECT date_joined FROM accounts_user WHERE id = %s", player_id)
    return min(
        [*(at.date() for (at,) in moments), *(day.date for day in known if day.state == State.CLEARED)]
    )


def carried_days(player_id: int) -> list[Day]:
    return [
        Day(dt.date.fromisoformat(date), State(day["state"]), day["best_time_ms"])
        for record in records_of(player_id)
        for date, day in record.days.items()
        if date >= "1970"  # Release 0.1 stored any date, and the first of all has no day before it.
    ]


def _played(player_id: int, first: dt.date, last: dt.date) -> dict[dt.date, Day]:
    bests = sql.select(
        "SELECT daily_id, MIN(time_ms) FILTER (WHERE on_the_day), MIN(time_ms),"
        " COUNT(*) FILTER (WHERE on_the_day AND NOT assisted AND review = 'held')"
        " FROM game_attempt WHERE player_id = %s AND daily_id BETWEEN %s AND %s AND (log <> ''"
        f" OR {HAS_JOURNAL}) GROUP BY daily_id",
        *(player_id, first, last),
    )
    won_later = any(in_time_ms is None and best_ms is not None for _, in_time_ms, best_ms, _ in bests)
    kept_up = _kept_up(player_id, public=False) if won_later else set()
    played = {}
    for date, in_time_ms, best_ms, held in bests:
        if in_time_ms is not None:
            played[date] = Day(date, State.CLEARED, in_time_ms, is_held=bool(held))
        elif best_ms is not None:
            played[date] = Day(date, State.CAUGHT if date in kept_up else State.LATE, best_ms)
        else:
            played[date] = Day(date, State.TRIED)
    for date, time_ms, rank in standings.ranks_by_day(player_id, first, last):
        played[date] = Day(date, State.CLEARED, time_ms, rank, played[date].is_held)
    return played


def _kept_up(player_id: int, *, public: bool) -> set[dt.date]:
    """The dates that were won on the day or the next."""
    wins = sql.select(
        "SELECT daily_id, finished_at, review FROM game_attempt"
        " WHERE player_id = %s AND daily_id IS NOT NULL AND status = 'won'",
        player_id,
    )
    return {
        date
        for date, won_at, review in wins
        if can_catch_up(date, sql.moment(won_at)) and (review == Attempt.Review.CLEAR or not public)
    }


def streak(player_id: int, *, public: bool = False) -> Streak:
    """Consecutive dates cleared or caught up. The public sees only wins that the server vouches for."""
    dates = _kept_up(player_id, public=public)
    if not public:
        dates |= {day.date for day in carried_days(player_id) if day.state in _KEEPS_STREAK}
    return _streak_of(sorted(dates))


def _streak_of(dates: Iterable[dt.date]) -> Streak:
    runs: dict[dt.date, int] = {}  # The length of each, by its last date.
    for date in dates:
        runs[date] = runs.pop(date - DAY, 0) + 1
    # A run stands while the day after it can be caught up, even if a new one has begun.
    standing = [length for last, length in runs.items() if can_catch_up(last + DAY, timezone.now())]
    return Streak(max(standing, default=0), max(runs.values(), default=0))


def badges(month: dt.date) -> list[Badge]:
    """How many of the month's days each badge takes. Days cleared late count."""
    return [
        Badge("Bronze", 5),
        Badge("Silver", 12),
        Badge("Gold", 20),
        Badge("Perfect", last_day_of(month).day),
    ]
