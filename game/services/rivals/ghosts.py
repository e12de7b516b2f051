"""Earlier runs of a day's deal to race against. They carry progress only, never a move."""

import datetime as dt
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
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
    """Returns the progress of an ended attempt."""
    return _stored_progress(attempt.deal, attempt.passes, attempt.log, json.dumps(attempt.times))


def progress_along(game: Game, timed_log: Iterable[tuple[Move, int]]) -> list[tuple[int, int]]:
    """Returns (milliseconds, cards left) at the start and at each change. An undo can raise the count."""
    progress = [(0, game.position.left)]
    for move, at_ms in timed_log:
        game = game.play(move)
        if game.position.left != progress[-1][1]:
            progress.append((at_ms, game.position.left))
    return progress


def for_day(date: dt.date, player_id: int | None, club_ids: Sequence[int] = ()) -> list[Ghost]:
    """Returns the runs that a player or a visitor races, with the fastest in these clubs, fastest first."""
    mates = clubs.fastest_mates(club_ids, date, player_id, MEMBER_GHOSTS) if club_ids else []
    labels: dict[int, tuple[str, Kind]] = {mate.attempt_id: (mate.name, "member") for mate in mates}
    for row, kind in _ranked_runs(date, player_id):
        if not any(mate.player_id == row.player_id or mate.name == row.name for mate in mates):
            labels[row.attempt_id] = (row.name, kind)
    return _ghosts(labels)


def are_a_visitors(date: dt.date, player_id: int) -> bool:
    """Returns whether a player who is in no club races the same runs as a visitor."""
    return not _has_played(date, player_id) and follows.circle(player_id) == [player_id]


def _has_played(date: dt.date, player_id: int) -> bool:
    ended = "SELECT 1 FROM game_attempt WHERE player_id = %s AND daily_id = %s AND status <> 'open' LIMIT 1"
    return bool(sql.select(ended, player_id, date))


def _ranked_runs(date: dt.date, player_id: int | None) -> list[tuple[Row, Kind]]:
    """Returns the player's own ranked run and those of five others.

    Someone who has yet to finish a game at the deal races first tries, and anyone else best times. Where too
    few first tries have cleared it, other players' best times fill in.
    """
    has_played = player_id and _has_played(date, player_id)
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
    return list(chosen.values())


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


def _ghosts(labels: Mapping[int, tuple[str, Kind]]) -> list[Ghost]:
    """Builds ghosts, fastest first. `labels` maps each attempt's id to its name and kind."""
    if not labels:
        return []
    columns = "id, time_ms, deal, passes, log, CAST(times AS text)"
    wins = f"SELECT {columns} FROM game_attempt WHERE id IN {sql.marks(labels)} AND time_ms IS NOT NULL"
    return [
        Ghost(*labels[attempt_id], time_ms, _stored_progress(*run))
        for attempt_id, time_ms, *run in sql.select(f"{wins} ORDER BY time_ms, id", *labels)
    ]


@lru_cache(maxsize=256)  # Everyone is given the same few runs.
def _stored_progress(deal: int, passes: int, log: str, times: str) -> list[tuple[int, int]]:
    return progress_along(Game.from_deal(deal, passes), zip(log.split(), json.loads(times), strict=True))
