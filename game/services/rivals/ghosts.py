"""Earlier runs of a day's deal to race against. They carry progress only, never a move."""

import datetime as dt
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from game.engine import Game, Move
from game.models import Attempt, Leaderboard, sql
from game.services.leaderboards import clubs
from game.services.leaderboards.days import DayLeaderboard
from game.services.leaderboards.ranking import Row
from game.services.rivals import follows

FOLLOWED_GHOSTS = MEMBER_GHOSTS = 3
# As many as the race panel has rows for.
RIVALS_WANTED = 5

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
    for move, at_ms in timed_log:
        game = game.play(move)
        if game.position.left != progress[-1][1]:
            progress.append((at_ms, game.position.left))
    return progress


def for_day(date: dt.date, player_id: int | None) -> list[Ghost]:
    """Returns the player's own ranked run and those of five others, fastest first.

    Someone who has yet to finish a game at the deal races first tries, and anyone else best times. Where too
    few first tries have cleared it, other players' best times fill in.
    """
    ended = "SELECT 1 FROM game_attempt WHERE player_id = %s AND daily_id = %s AND status <> 'open' LIMIT 1"
    has_played = player_id and sql.select(ended, player_id, date)
    circle = follows.circle(player_id) if player_id else []
    chosen: dict[int, tuple[Row, Kind]] = {}
    for kind in [Leaderboard.BEST] if has_played else [Leaderboard.FIRST, Leaderboard.BEST]:
        board = DayLeaderboard(date, kind)
        for row, label in _candidates(board, circle, player_id, is_filling_in=bool(chosen)):
            if row.player_id != player_id and len(chosen) < RIVALS_WANTED:
                chosen.setdefault(row.player_id, (row, label))
        if len(chosen) == RIVALS_WANTED:
            break
    if player_id and has_played:
        for own in board.among([player_id]):
            chosen[player_id] = (own, "you")
    return _ghosts({row.attempt_id: (row.name, label) for row, label in chosen.values()})


def _candidates(
    board: DayLeaderboard, circle: Collection[int], player_id: int | None, *, is_filling_in: bool
) -> list[tuple[Row, Kind]]:
    """Returns the leaderboard's runs with their kinds, in the order in which they are wanted as rivals."""
    friends = [each for each in circle if each != player_id]
    followed = board.among(friends, to_race=True)[:FOLLOWED_GHOSTS] if friends else []
    leaders = board.runs_from(0, RIVALS_WANTED + 1)  # One of them may be the player's own.
    found: list[tuple[Row, Kind]] = [(row, "followed") for row in followed]
    if not is_filling_in:
        found += [(row, "leader") for row in leaders[:1]]
        found += [(row, "median") for row in board.runs_from(board.cleared // 2, 1)]
    # Two slower runs give most people someone within reach.
    slower = board.runs_from(board.cleared * 3 // 4, 2)
    return found + [(row, "recorded") for row in slower + leaders]


def of_clubs(date: dt.date, club_ids: list[int], own_member_ids: list[int]) -> list[Ghost]:
    """Returns the fastest runs of the other members of a player's clubs."""
    names = clubs.fastest_mates(club_ids, date, own_member_ids, MEMBER_GHOSTS) if club_ids else {}
    return _ghosts({attempt_id: (name, "member") for attempt_id, name in names.items()})


def _ghosts(labels: Mapping[int, tuple[str, Kind]]) -> list[Ghost]:
    """Builds ghosts, fastest first. `labels` maps each attempt's id to its name and kind."""
    wanted = f"SELECT * FROM game_attempt WHERE id IN {sql.marks(labels)} ORDER BY time_ms, id"
    runs = list(Attempt.objects.raw(wanted, list(labels))) if labels else []
    return [Ghost(*labels[run.pk], run.time_ms, progress_of(run)) for run in runs if run.time_ms is not None]
