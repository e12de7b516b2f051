"""Earlier runs of a day's deal to race against. They carry progress only, never a move."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from game.engine import Game, Move
from game.models import Attempt, Leaderboard, sql
from game.services.leaderboards import clubs
from game.services.leaderboards.days import DayLeaderboard, Row
from game.services.rivals import follows
from game.spare_time import paced

FOLLOWED_GHOSTS = MEMBER_GHOSTS = 3

Kind: TypeAlias = Literal[
    "leader", "median", "you", "followed", "member", "computer", "challenger", "recorded"
]


@dataclass(frozen=True)
class Ghost:
    name: str
    kind: Kind
    time_ms: int
    progress: list[tuple[int, int]]


def progress_of(attempt: Attempt) -> list[tuple[int, int]]:
    return _progress(attempt.deal, attempt.passes, tuple(attempt.timed_log()))


@lru_cache(maxsize=64)  # Everyone is given the same few runs.
def _progress(deal: int, passes: int, timed_log: tuple[tuple[Move, int], ...]) -> list[tuple[int, int]]:
    return progress_along(Game.from_deal(deal, passes), timed_log)


def progress_along(game: Game, timed_log: Iterable[tuple[Move, int]]) -> list[tuple[int, int]]:
    """Returns (milliseconds, cards left) at the start and at each change. An undo can raise the count."""
    progress = [(0, game.position.left)]
    for move, at_ms in paced(timed_log):
        game = game.play(move)
        if game.position.left != progress[-1][1]:
            progress.append((at_ms, game.position.left))
    return progress


def for_day(date: dt.date, player_id: int | None) -> list[Ghost]:
    """Returns the leader's, median, player's own and followed players' ranked runs, fastest first.

    Someone who has yet to finish a game at the deal races first tries, and anyone else best times.
    """
    best, first = DayLeaderboard(date, Leaderboard.BEST), DayLeaderboard(date, Leaderboard.FIRST)
    ended = "SELECT 1 FROM game_attempt WHERE player_id = %s AND daily_id = %s AND status <> 'open' LIMIT 1"
    is_first_try = not (player_id and sql.select(ended, player_id, date))
    board = first if is_first_try and first.cleared else best
    middle = board.cleared // 2
    circle = board.among(follows.circle(player_id)) if player_id else []
    chosen: dict[Kind, list[Row]] = {
        "median": board[middle : middle + 1],
        "followed": [row for row in circle if row.player_id != player_id][:FOLLOWED_GHOSTS],
        "leader": board[:1],
        "you": [row for row in circle if row.player_id == player_id],
    }
    # A run that is of several kinds keeps the last of them.
    return _ghosts({row.attempt_id: (row.name, kind) for kind, rows in chosen.items() for row in rows})


def of_clubs(date: dt.date, club_ids: list[int], own_member_ids: list[int]) -> list[Ghost]:
    """Returns the fastest runs of the other members of a player's clubs."""
    names = clubs.fastest_mates(club_ids, date, own_member_ids, MEMBER_GHOSTS) if club_ids else {}
    return _ghosts({attempt_id: (name, "member") for attempt_id, name in names.items()})


def _ghosts(labels: Mapping[int, tuple[str, Kind]]) -> list[Ghost]:
    """Builds ghosts, fastest first. `labels` maps each attempt's id to its name and kind."""
    wanted = f"SELECT * FROM game_attempt WHERE id IN {sql.marks(labels)} ORDER BY time_ms, id"
    runs = list(Attempt.objects.raw(wanted, list(labels))) if labels else []
    return [
        Ghost(*labels[run.pk], run.time_ms, progress_of(run))
        for run in runs
        if _may_be_raced(run, labels[run.pk][1]) and run.time_ms is not None
    ]


def _may_be_raced(run: Attempt, kind: Kind) -> bool:
    return not run.unproven or kind in ("you", "member")
