"""Earlier runs of a day's deal to race against. They carry progress only, never a move."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.engine import Game, Move
from game.models import Attempt, Leaderboard
from game.services.leaderboards import clubs
from game.services.leaderboards.days import DayLeaderboard, Row
from game.services.players import follows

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
    return progress_along(Game.from_deal(attempt.deal, attempt.passes), attempt.timed_log())


def progress_along(game: Game, timed_log: Iterable[tuple[Move, int]]) -> list[tuple[int, int]]:
    """Milliseconds and cards left: at the start, and whenever that count changed. An undo can raise it."""
    progress = [(0, game.position.left)]
    for move, at_ms in timed_log:
        game = game.play(move)
        if game.position.left != progress[-1][1]:
            progress.append((at_ms, game.position.left))
    return progress


def for_day(date: dt.date, player_id: int | None) -> list[Ghost]:
    """Ranked runs, fastest first: the leader's, the median, and the player's own and their friends' best."""
    board = DayLeaderboard(date, Leaderboard.BEST)
    middle = len(board) // 2
    circle = board.among(follows.circle(player_id)) if player_id else []
    chosen: dict[Kind, list[Row]] = {
        "median": board[middle : middle + 1],
        "followed": [row for row in circle if row.player_id != player_id][:FOLLOWED_GHOSTS],
        "leader": board[:1],
        "you": [row for row in circle if row.player_id == player_id],
    }
    # A run that is of several kinds keeps the last of them.
    kinds = {row.attempt_id: kind for kind, rows in chosen.items() for row in rows}
    runs = Attempt.objects.filter(pk__in=kinds).select_related("player").order_by("time_ms", "pk")
    return [
        Ghost(run.player.username, kinds[run.pk], run.time_ms, progress_of(run))
        for run in runs
        if run.player and run.time_ms is not None
    ]


def of_clubs(date: dt.date, club_ids: list[int], own_member_ids: list[int]) -> list[Ghost]:
    """The fastest of a player's fellow members."""
    names = clubs.fastest_mates(club_ids, date, own_member_ids, MEMBER_GHOSTS)
    return [
        Ghost(names[run.pk], "member", run.time_ms, progress_of(run))
        for run in Attempt.objects.filter(pk__in=names)
        if run.time_ms is not None
    ]
