"""Where each mark of a chart goes. The templates under game/charts/ draw them.

Positions are percentages, so that a chart stretches with the page while its text keeps its size.
"""

import datetime as dt
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import ceil
from statistics import median, median_low
from typing import NamedTuple

from game.services.leaderboards.histogram import Bin

MOST_AXIS_LABELS = 5
GRID_STEPS_MS = [seconds * 1000 for seconds in (5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)]
ACTIVITY_WEEKS = 53
ACTIVITY_LEVELS = (1, 2, 4, 8)
SQUARE_STEP = 14


def _percent(share: float) -> str:
    return f"{share:.2%}"


class Bar(NamedTuple):
    bin: Bin
    x: str
    y: str
    width: str
    height: str
    middle: str
    is_labelled: bool
    is_own: bool


def histogram(bins: Sequence[Bin], own_ms: int | None) -> list[Bar]:
    tallest = max((bin.count for bin in bins), default=0)
    has_hours = any(bin.from_ms >= 60 * 60 * 1000 for bin in bins)
    bars_a_label = ceil(len(bins) / (MOST_AXIS_LABELS - has_hours))
    bars = []
    for place, bin in enumerate(bins):
        # A minimum height keeps a bin with one time visible among thousands.
        height = max(bin.count / tallest, 0.02) if bin.count else 0
        bars.append(
            Bar(
                bin,
                x=_percent((place + 0.06) / len(bins)),
                y=_percent(1 - height),
                width=_percent(0.88 / len(bins)),
                height=_percent(height),
                middle=_percent((place + 0.5) / len(bins)),
                is_labelled=place % bars_a_label == 0 and place + bars_a_label <= len(bins),
                is_own=own_ms is not None and bin.holds(own_ms),
            )
        )
    return bars


class Point(NamedTuple):
    finished_at: dt.datetime
    time_ms: int
    x: str
    y: str


@dataclass(frozen=True)
class TimesChart:
    points: list[Point]
    segments: list[tuple[Point, Point]]
    grid: list[tuple[int, str]]
    fastest: Point
    median_ms: int
    is_capped: bool


def times(wins: Sequence[tuple[dt.datetime, int]]) -> TimesChart | None:
    """Lays out a line of winning times. Those far over the median sit on the top edge, to spread the rest."""
    if not wins:
        return None
    ordered = sorted(ms for _, ms in wins)
    slowest = min(ordered[-1], 3 * median_low(ordered))
    step = next((step for step in GRID_STEPS_MS if slowest <= 4 * step), ceil(slowest / 4))
    top = max(1, ceil(slowest / step)) * step
    points = [
        Point(finish, ms, x=_percent((place + 0.5) / len(wins)), y=_percent(1 - min(ms / top, 1)))
        for place, (finish, ms) in enumerate(wins)
    ]
    return TimesChart(
        points,
        segments=list(pairwise(points)),
        grid=[(ms, _percent(1 - ms / top)) for ms in range(0, top + 1, step)],
        fastest=min(points, key=lambda point: point.time_ms),
        median_ms=round(median(ordered)),
        is_capped=ordered[-1] > top,
    )


class FirstTry(NamedTuple):
    date: dt.date
    rank: int
    of: int
    beaten: int  # percent of the others
    x: str
    y: str


@dataclass(frozen=True)
class TrendChart:
    points: list[FirstTry]
    segments: list[tuple[FirstTry, FirstTry]]
    median: int


def first_tries(days: Sequence[tuple[dt.date, int, int]], first: dt.date, last: dt.date) -> TrendChart | None:
    """Lays out the share of other players that each day's first try beat.

    Days with no others are left out.
    """
    shares = [(date, rank, of, 100 * (of - rank) // (of - 1)) for date, rank, of in days if of > 1]
    points = [
        FirstTry(*day, _percent((day[0] - first) / (last - first)), _percent(1 - day[3] / 100))
        for day in shares
    ]
    return (
        TrendChart(points, list(pairwise(points)), median_low(day[3] for day in shares)) if points else None
    )


class Square(NamedTuple):
    """A day of the activity map. Squares keep their size, so their positions are in pixels."""

    date: dt.date
    games: int
    level: int
    x: int
    y: int


class MonthOfActivity(NamedTuple):
    first: Square
    games: int
    days: int


@dataclass(frozen=True)
class ActivityMap:
    squares: list[Square]
    months: list[MonthOfActivity]
    games: int
    days: int


def activity_starts(today: dt.date) -> dt.date:
    return today - dt.timedelta(weeks=ACTIVITY_WEEKS - 1, days=today.weekday())


def activity(games: Mapping[dt.date, int], today: dt.date) -> ActivityMap:
    """Lays out the activity map: a column for each week of the past year, with Monday at the top."""
    start = activity_starts(today)
    squares = []
    for offset in range((today - start).days + 1):
        date = start + dt.timedelta(days=offset)
        count = games.get(date, 0)
        week, weekday = divmod(offset, 7)
        squares.append(
            Square(date, count, bisect(ACTIVITY_LEVELS, count), week * SQUARE_STEP, weekday * SQUARE_STEP)
        )
    months = []
    for _, group in groupby(squares, lambda square: square.date.month):
        month = list(group)
        counts = [square.games for square in month if square.games]
        months.append(MonthOfActivity(month[0], sum(counts), len(counts)))
    return ActivityMap(
        squares, months, sum(month.games for month in months), sum(month.days for month in months)
    )
