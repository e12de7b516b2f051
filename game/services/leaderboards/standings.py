"""Looks up a day's leaders, and places on its leaderboards. No query here scans a whole leaderboard."""

import datetime as dt
from dataclasses import dataclass
from typing import NamedTuple

from django.db import connection
from msgspec import Struct

from game.models import Attempt, DailyDeal, Leaderboard, Reach, Unproven, sql
from game.models.leaderboard import UNCLEARED, band_of, cards_left_in, time_in
from game.services.leaderboards.days import RANK, DayLeaderboard, rows_of
from game.services.leaderboards.ranking import Row
from game.services.leaderboards.scores import Score

LEADERS = 10
LATEST = 5


class Place(Struct):
    """One result's rank on a leaderboard, and how the field did."""

    rank: int
    of: int
    cleared: int
    time_ms: int | None  # None for a first try that did not clear
    left: int
    moves: int
    attempt: int | None


class Finish(NamedTuple):
    """A ranked win, whether or not it is its player's best."""

    row: Row  # with the player's best-time rank, and this win's own figures
    at: dt.datetime


@dataclass(frozen=True)
class Summary:
    deal: int
    revision: int
    cleared: int
    tried: int
    first_cleared: int
    first: list[Row]
    best: list[Row]
    recent: list[Finish]


def summary(date: dt.date) -> Summary:
    # The revision is read first: if the leaderboards change meanwhile, the summary counts as stale.
    deal, revision = DailyDeal.objects.values_list("deal", "revision").get(date=date)
    first, best = DayLeaderboard(date, Leaderboard.FIRST), DayLeaderboard(date, Leaderboard.BEST)
    return Summary(
        deal,
        revision,
        cleared=len(best),
        tried=len(first),
        first_cleared=first.cleared,
        first=first[:LEADERS],
        best=best[:LEADERS],
        recent=_latest_finishes(date),
    )


def places_by_day(player_id: int, first: dt.date, last: dt.date) -> dict[tuple[dt.date, Leaderboard], Place]:
    """Returns the player's place on each leaderboard that they are on between the dates, in order of date."""
    counted = (
        "SELECT COALESCE(SUM(count), 0) FROM game_boardtally AS tally"
        " WHERE tally.daily_id = game_boardentry.daily_id AND tally.board = game_boardentry.board"
    )
    rows = sql.select(
        f"SELECT daily_id, board, {RANK}, ({counted}), ({counted} AND tally.band >= {UNCLEARED}),"
        " score, moves, attempt_id FROM game_boardentry"
        " WHERE player_id = %s AND daily_id BETWEEN %s AND %s ORDER BY daily_id",
        *(player_id, first, last),
    )
    return {
        (date, Leaderboard(board)): _place(rank, size, size - uncleared, *result)
        for date, board, rank, size, uncleared, *result in rows
    }


def would_stand(date: dt.date, board: Leaderboard, result: Score, *, is_listed: bool = False) -> Place:
    """Returns the place that this result would take if it were on the leaderboard.

    `is_listed` says that its player is there already with a slower time, so that the field would not grow.
    """
    on_board, band = "WHERE daily_id = %s AND board = %s", band_of(result.score)
    [(size, cleared, in_better_bands, ahead_in_band)] = sql.select(
        f"SELECT COALESCE(SUM(count), 0), COALESCE(SUM(CASE WHEN band < {UNCLEARED} THEN count END), 0),"
        " COALESCE(SUM(CASE WHEN band < %s THEN count END), 0),"
        f" (SELECT COUNT(*) FROM game_boardentry {on_board} AND score BETWEEN %s AND %s"
        "  AND (score, moves, finished_at) <= (%s, %s, %s))"
        f" FROM game_boardtally {on_board}",
        *(band, date, board.value, band, result.score),
        *(result.score, result.moves, connection.ops.adapt_datetimefield_value(result.finished_at)),
        *(date, board.value),
    )
    if not is_listed:
        size, cleared = size + 1, cleared + (result.score < UNCLEARED)
    rank = 1 + in_better_bands + ahead_in_band
    return _place(rank, size, cleared, result.score, result.moves, result.attempt_id)


def _place(rank: int, size: int, cleared: int, score: int, moves: int, attempt_id: int | None) -> Place:
    return Place(rank, size, cleared, time_in(score), cards_left_in(score), moves, attempt_id)


def _latest_finishes(date: dt.date) -> list[Finish]:
    wins = (
        Attempt.objects.fair_wins()
        .filter(daily=date, on_the_day=True, reach=Reach.SITE, player__is_active=True)
        .exclude(unproven=Unproven.BOTH)
    )
    latest = list(
        wins.order_by("-finished_at").values_list("player", "time_ms", "moves", "pk", "finished_at")[:LATEST]
    )
    rows = rows_of(date, {row[0] for row in latest}) if latest else {}
    finishes = []
    for player_id, time_ms, moves, attempt_id, at in latest:
        if (best := rows.get((player_id, Leaderboard.BEST))) and time_ms is not None and at:
            finishes.append(Finish(best._replace(score=time_ms, moves=moves, attempt_id=attempt_id), at))
    return finishes


def revision_of(date: dt.date) -> int:
    [(revision,)] = sql.select("SELECT revision FROM game_dailydeal WHERE date = %s", date)
    return int(revision)


def latest_revision(today: dt.date) -> int:
    """Returns a number that rises whenever today's or yesterday's leaderboards change."""
    latest = "SELECT COALESCE(SUM(revision), 0) FROM game_dailydeal WHERE date >= %s"
    return int(sql.select(latest, today - dt.timedelta(days=1))[0][0])
