"""Looks up ranks on a day's leaderboards. No query here scans a whole leaderboard."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Sum

from game.models import Attempt, BoardEntry, BoardTally, DailyDeal, Leaderboard, Reach, Unproven, sql
from game.models.leaderboard import RANKING, band_of

LEADERS = 10
LATEST = 5


class Placing(NamedTuple):
    """A player's row on the best-time leaderboard."""

    rank: int
    name: str
    time_ms: int
    moves: int
    attempt: int


class Finish(NamedTuple):
    """A ranked win, whether or not it is its player's best."""

    placing: Placing  # with the player's rank, and this win's own figures
    at: dt.datetime


@dataclass(frozen=True)
class Summary:
    deal: int
    revision: int
    cleared: int
    best: list[Placing]
    recent: list[Finish]


# A rank is 1 + the tallies of better bands + the entries ahead in the same band. Select it for few rows.
RANK = f"""
    1 + (
        SELECT COALESCE(SUM(count), 0) FROM game_boardtally AS tally
        WHERE tally.daily_id = game_boardentry.daily_id AND tally.board = game_boardentry.board
        AND tally.band < game_boardentry.band
    ) + (
        SELECT COUNT(*) FROM game_boardentry AS rival
        WHERE rival.daily_id = game_boardentry.daily_id AND rival.board = game_boardentry.board
        AND rival.score BETWEEN game_boardentry.band AND game_boardentry.score
        AND ({", ".join(f"rival.{column}" for column in RANKING)})
            < ({", ".join(f"game_boardentry.{column}" for column in RANKING)})
    )
"""
_BEST_TIMES = f"""
    SELECT player_id, {RANK}, username, score, moves, attempt_id
    FROM game_boardentry JOIN accounts_user ON accounts_user.id = player_id
    WHERE daily_id = %s AND board = 'best'
"""


def summary(date: dt.date) -> Summary:
    # The revision is read first: if the leaderboards change meanwhile, the summary counts as stale.
    deal, revision = DailyDeal.objects.values_list("deal", "revision").get(date=date)
    tallies = BoardTally.objects.filter(daily=date, board=Leaderboard.BEST)
    return Summary(
        deal,
        revision,
        cleared=tallies.aggregate(total=Sum("count", default=0))["total"],
        best=list(_best_times(date, f"ORDER BY {', '.join(RANKING)} LIMIT {LEADERS}").values()),
        recent=_latest_finishes(date),
    )


def placings(date: dt.date, player_ids: Collection[int]) -> dict[int, Placing]:
    """Returns the best-time row of each of these players who has one."""
    return _best_times(date, f"AND player_id IN {sql.marks(player_ids)}", *player_ids)


def first_try_of(date: dt.date, player_id: int) -> tuple[int, int] | None:
    """Returns the rank of the player's first try, and how many first tries there are."""
    return next((row[1:] for row in first_tries_by_day(player_id, date, date)), None)


def first_tries_by_day(player_id: int, first: dt.date, last: dt.date) -> list[tuple[Any, int, int]]:
    size = (
        "SELECT SUM(count) FROM game_boardtally WHERE daily_id = game_boardentry.daily_id AND board = 'first'"
    )
    own = f"SELECT daily_id, {RANK}, ({size}) FROM game_boardentry WHERE player_id = %s AND board = 'first'"
    rows = sql.select(f"{own} AND daily_id BETWEEN %s AND %s ORDER BY daily_id", player_id, first, last)
    return [(date, int(rank), int(count)) for date, rank, count in rows]


def ranks_by_day(player_id: int, first: dt.date, last: dt.date) -> list[tuple[dt.date, int, int]]:
    """Returns the date, best time and rank for each day on which the player is ranked."""
    own = f"SELECT daily_id, score, {RANK} FROM game_boardentry WHERE player_id = %s AND board = 'best'"
    return sql.select(f"{own} AND daily_id BETWEEN %s AND %s", player_id, first, last)


def rank_for(date: dt.date, time_ms: int, moves: int) -> int:
    """Returns the rank that a newcomer would have with this win."""
    best, band = {"daily": date, "board": Leaderboard.BEST}, band_of(time_ms)
    faster = BoardTally.objects.filter(**best, band__lt=band).aggregate(total=Sum("count", default=0))[
        "total"
    ]
    in_band = BoardEntry.objects.filter(**best, score__range=(band, time_ms))
    return 1 + int(faster) + in_band.exclude(score=time_ms, moves__gt=moves).count()


def _latest_finishes(date: dt.date) -> list[Finish]:
    wins = (
        Attempt.objects.fair_wins()
        .filter(daily=date, on_the_day=True, reach=Reach.SITE, player__is_active=True)
        .exclude(unproven=Unproven.BOTH)
    )
    latest = list(
        wins.order_by("-finished_at").values_list("player", "time_ms", "moves", "pk", "finished_at")[:LATEST]
    )
    ranks = placings(date, {row[0] for row in latest}) if latest else {}
    return [
        Finish(ranks[player_id]._replace(time_ms=time_ms, moves=moves, attempt=attempt_id), at)
        for player_id, time_ms, moves, attempt_id, at in latest
        if player_id in ranks and time_ms is not None and at
    ]


def _best_times(date: dt.date, clause: str, *values: int) -> dict[int, Placing]:
    return {row[0]: Placing(*row[1:]) for row in sql.select(f"{_BEST_TIMES} {clause}", date, *values)}


def latest_revision(today: dt.date) -> int:
    """Returns a number that rises whenever today's or yesterday's leaderboards change."""
    latest = "SELECT COALESCE(SUM(revision), 0) FROM game_dailydeal WHERE date >= %s"
    return int(sql.select(latest, today - dt.timedelta(days=1))[0][0])
