"""A player's record of the dailies: each day's state, the streak, and the month's badges."""

import calendar
import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Exists, F, Min, OuterRef, Q, Subquery, TextChoices
from django.utils import timezone

from accounts.models import User
from game.models import Attempt, CarriedRecord, DailyDeal, JournalEntry, Leaderboard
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
    found = [*_carried(player_id), *_played(player_id, first, last).values()] if player_id else []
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
    ended = Attempt.objects.filter(player=OuterRef("pk"), finished_at__isnull=False).order_by("finished_at")
    player = User.objects.filter(pk=player_id).annotate(first_game=Subquery(ended.values("started_at")[:1]))
    moments = filter(None, player.values_list("date_joined", "first_game").get())
    return min([*(at.date() for at in moments), *(day.date for day in known if day.state == State.CLEARED)])


def _carried(player_id: int) -> list[Day]:
    return [
        Day(dt.date.fromisoformat(date), State(day["state"]), day["best_time_ms"])
        for days in CarriedRecord.objects.filter(player=player_id).values_list("days", flat=True)
        for date, day in days.items()
    ]


def _played(player_id: int, first: dt.date, last: dt.date) -> dict[dt.date, Day]:
    own = {"player": player_id, "daily__gte": first, "daily__lte": last}
    has_a_move = ~Q(log="") | Exists(JournalEntry.objects.filter(attempt=OuterRef("pk")))
    bests = Attempt.objects.filter(has_a_move, **own).values_list("daily")
    played = {}
    for date, in_time_ms, best_ms, won_at, held in bests.annotate(
        in_time=Min("time_ms", filter=Q(on_the_day=True)),
        best=Min("time_ms"),
        won_at=Min("finished_at", filter=Q(status=Attempt.Status.WON)),
        held=Count("pk", filter=Q(on_the_day=True, assisted=False, review=Attempt.Review.HELD)),
    ):
        if in_time_ms is not None:
            played[date] = Day(date, State.CLEARED, in_time_ms, is_held=bool(held))
        elif won_at:
            played[date] = Day(date, State.CAUGHT if can_catch_up(date, won_at) else State.LATE, best_ms)
        else:
            played[date] = Day(date, State.TRIED)
    entries = standings.ranked_entries().filter(**own, board=Leaderboard.BEST)
    for date, time_ms, rank in entries.values_list("daily", "score", F("rank")):
        played[date] = Day(date, State.CLEARED, time_ms, rank, played[date].is_held)
    return played


def streak(player_id: int, *, public: bool = False) -> Streak:
    """Consecutive dates cleared or caught up. The public sees only wins that the server vouches for."""
    wins = Attempt.objects.filter(player_id=player_id, daily__isnull=False, status=Attempt.Status.WON)
    if public:
        wins = wins.filter(review=Attempt.Review.CLEAR)
    first_wins = wins.values_list("daily").annotate(Min("finished_at"))
    dates = {date for date, won_at in first_wins if can_catch_up(date, won_at)}
    if not public:
        dates |= {day.date for day in _carried(player_id) if day.state in _KEEPS_STREAK}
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
