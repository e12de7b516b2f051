"""A player's record of the dailies: each day's state, the streak, and the month's badges."""

import calendar
import datetime as dt
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from game.models import CarriedRecord, DailyDeal, Leaderboard, Reach, sql
from game.models.attempt import HAS_JOURNAL
from game.models.daily import can_catch_up
from game.services.daily import dailies
from game.services.leaderboards import counting, scores, standings
from game.services.leaderboards.standings import Place
from game.services.players import summary

DAY = dt.timedelta(days=1)


class State(TextChoices):
    CLEARED = "cleared", pgettext_lazy("a day in the calendar", "Cleared")
    CAUGHT = "caught", pgettext_lazy("a day in the calendar", "Caught up")
    LATE = "late", pgettext_lazy("a day in the calendar", "Cleared late")
    TRIED = "tried", pgettext_lazy("a day in the calendar", "Tried")
    MISSED = "missed", pgettext_lazy("a day in the calendar", "Missed")
    EARLIER = "earlier", pgettext_lazy("a day in the calendar", "Not played")  # before the player came
    TODAY = "today", gettext_lazy("Today")
    FUTURE = "future", pgettext_lazy("a day in the calendar", "Still to come")


@dataclass(frozen=True)
class CalendarDay:
    date: dt.date
    state: State
    time_ms: int | None = None  # the best time
    rank: int | None = None  # the first try's
    is_waiting: bool = False  # whether the first try will rank once it is confirmed

    @property
    def is_cleared(self) -> bool:
        return self.state in (State.CLEARED, State.CAUGHT, State.LATE)


PLAYED = (State.TRIED, State.LATE, State.CAUGHT, State.CLEARED)  # The worst comes first.


class Streak(NamedTuple):
    current: int
    best: int


class Badge(NamedTuple):
    name: str
    days: int

    @property
    def label(self) -> str:
        """Returns the name in the reader's language. `name` is a key, and stays in English."""
        return {
            "Bronze": pgettext("badge", "Bronze"),
            "Silver": pgettext("badge", "Silver"),
            "Gold": pgettext("badge", "Gold"),
            "Perfect": pgettext("badge", "Perfect"),
        }[self.name]


def last_day_of(month: dt.date) -> dt.date:
    return month.replace(day=calendar.monthrange(month.year, month.month)[1])


def first_day() -> dt.date:
    """Returns the earliest day that can be played or has a leaderboard."""
    playable = dailies.today() - dailies.DAYS_KEPT_PLAYABLE * DAY
    return min(
        playable, DailyDeal.objects.order_by("date").values_list("date", flat=True).first() or playable
    )


def days(player_id: int | None, first: dt.date, last: dt.date) -> list[CalendarDay]:
    """Returns the player's state on each day from `first` to `last`. A visitor's are all unplayed."""
    return ranked_days(summary.record_of(player_id) if player_id else None, first, last)


def ranked_days(record: summary.Record | None, first: dt.date, last: dt.date) -> list[CalendarDay]:
    if not record:
        return [CalendarDay(date, _unplayed(date, dailies.today())) for date in _dates(first, last)]
    found = days_in(record, first, last)
    add_places(found, standings.places_by_day(record.player_id, first, last))
    return list(found.values())


def days_in(record: summary.Record, first: dt.date, last: dt.date) -> dict[dt.date, CalendarDay]:
    """Returns the days from `first` to `last`, without their ranks."""
    found = [*_days_of(record.carried), *_played(record.player_id, first, last).values()]
    # A day's best record counts. In a tie the last one does, which is the server's own.
    played = {day.date: day for day in sorted(found, key=lambda day: PLAYED.index(day.state))}
    return {
        date: played.get(date) or CalendarDay(date, _unplayed(date, record.arrival))
        for date in _dates(first, last)
    }


def _dates(first: dt.date, last: dt.date) -> list[dt.date]:
    return [first + offset * DAY for offset in range((last - first).days + 1)]


def add_places(days: dict[dt.date, CalendarDay], places: Mapping[tuple[dt.date, Leaderboard], Place]) -> None:
    """Gives each day the rank of its first try, and its ranked best time in place of any other."""
    for (date, board), place in places.items():
        if board == Leaderboard.FIRST:
            days[date] = replace(days[date], rank=place.rank)
        else:
            days[date] = replace(days[date], time_ms=place.time_ms)


def _unplayed(date: dt.date, arrival: dt.date) -> State:
    today = dailies.today()
    if date >= today:
        return State.TODAY if date == today else State.FUTURE
    return State.EARLIER if date < arrival else State.MISSED


def carried_days(player_id: int) -> list[CalendarDay]:
    return _days_of(CarriedRecord.objects.filter(player=player_id))


def _days_of(records: Iterable[CarriedRecord]) -> list[CalendarDay]:
    return [
        CalendarDay(date, State(day["state"]), day["best_time_ms"])
        for record in records
        for date, day in record.dated_days()
    ]


def _played(player_id: int, first: dt.date, last: dt.date) -> dict[dt.date, CalendarDay]:
    games = sql.select(
        "SELECT daily_id, time_ms, on_the_day, finished_at, assisted, deal, review = 'held' OR unproven > 0"
        " FROM game_attempt"
        f" WHERE player_id = %s AND daily_id BETWEEN %s AND %s AND (log <> '' OR {HAS_JOURNAL})",
        *(player_id, first, last),
    )
    # A day shows its best state, and in that state its best unaided time, or else its best time with help.
    merits = sorted(
        (PLAYED.index(_state_of(date, ms, on_the_day, at)), not assisted, -(ms or 0), date, ms)
        for date, ms, on_the_day, at, assisted, *_ in games
    )
    played = {date: CalendarDay(date, PLAYED[merit], time_ms) for merit, *_, date, time_ms in merits}
    for date, deal in {(date, deal) for date, *_, deal, is_doubted in games if is_doubted}:
        counted = scores.attempts_at(deal, [player_id], Reach.CLUBS)[player_id]
        if counted and counting.is_waiting(counted[0], Leaderboard.FIRST, date):
            played[date] = replace(played[date], is_waiting=True)
    return played


def _state_of(date: dt.date, time_ms: int | None, on_the_day: bool, ended_at: dt.datetime) -> State:
    if time_ms is None:
        return State.TRIED
    if on_the_day:
        return State.CLEARED
    return State.CAUGHT if can_catch_up(date, sql.moment(ended_at)) else State.LATE


def streak(player_id: int, *, public: bool = False) -> Streak:
    """Returns the current and best streaks of dailies cleared or caught up.

    With `public`, only wins that the server vouches for count.
    """
    return streak_of(runs_in(summary.record_of(player_id, public=public)))


def runs_of(player_id: int) -> dict[dt.date, int]:
    return runs_in(summary.record_of(player_id))


def runs_in(record: summary.Record) -> dict[dt.date, int]:
    """Returns the length of each of the player's streaks, keyed by its last date."""
    runs: dict[dt.date, int] = {}
    for date in sorted(record.totals.kept):
        runs[date] = runs.pop(date - DAY, 0) + 1
    return runs


def streak_of(runs: Mapping[dt.date, int]) -> Streak:
    # A streak is current while the day after it can be caught up, even if a new streak has begun.
    standing = [length for last, length in runs.items() if can_catch_up(last + DAY, timezone.now())]
    return Streak(max(standing, default=0), max(runs.values(), default=0))


def badges(month: dt.date) -> list[Badge]:
    """Returns the month's badges, with the cleared days that each needs. Days cleared late count."""
    every_day = last_day_of(month).day
    return [Badge("Bronze", 5), Badge("Silver", 12), Badge("Gold", 20), Badge("Perfect", every_day)]


def cleared_by_month(record: summary.Record) -> dict[str, int]:
    """Counts the cleared days in each month, for the badges. The keys look like `2026-12`."""
    return Counter(date.isoformat()[:7] for date in record.totals.cleared)
