"""Chooses which of a player's attempts at a daily counts on each leaderboard, for the site and for clubs."""

import datetime as dt
from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.engine import Game
from game.models import Attempt, Leaderboard, Reach, sql
from game.models.daily import Phase, day_closes_at, phase_of
from game.models.leaderboard import UNCLEARED
from game.services.leaderboards.counting import is_waiting, why_unranked
from game.times import MILLISECOND

_OUTCOME = (
    "id, player_id, daily_id, deal, passes, trust, reach, status, assisted, review, started_at, finished_at,"
    ' moves, "left", time_ms, on_the_day, unproven'
)


class Score(NamedTuple):
    attempt_id: int
    score: int
    moves: int
    finished_at: dt.datetime


def attempts_at(deal: int, player_ids: Collection[int], reach: Reach) -> dict[int, list[Attempt]]:
    """Returns each player's attempts at the deal that have at least this reach, the earliest first."""
    found: dict[int, list[Attempt]] = {player_id: [] for player_id in player_ids}
    wanted = f"SELECT * FROM game_attempt WHERE player_id IN {sql.marks(found)} AND deal = %s AND reach >= %s"
    for attempt in Attempt.objects.raw(f"{wanted} ORDER BY started_at, id", [*found, deal, reach.value]):
        found[attempt.player_id].append(attempt)
    return found


def outcomes_at(deal: int, player_id: int) -> list[Attempt]:
    """Returns all of one player's attempts at the deal, the earliest first, and leaves their logs unread."""
    own = f"SELECT {_OUTCOME} FROM game_attempt WHERE player_id = %s AND deal = %s ORDER BY started_at, id"
    return list(Attempt.objects.raw(own, [player_id, deal]))


def of(ended: Attempt) -> Score:
    assert ended.finished_at
    score = UNCLEARED + ended.left if ended.time_ms is None else ended.time_ms
    return Score(ended.pk, score, ended.moves, ended.finished_at)


def best_time(attempts: Sequence[Attempt], *, asks_proof: bool = False) -> Score | None:
    wins = [
        of(attempt)
        for attempt in attempts
        if not why_unranked(attempt, Leaderboard.BEST, attempt.daily_id, asks_proof=asks_proof)
    ]
    return min(wins, key=_merit, default=None)


def first_try(attempts: Sequence[Attempt], date: dt.date, *, asks_proof: bool = False) -> Score | None:
    # An attempt without a move counts: its player has seen the cards.
    first = attempts[0] if attempts else None
    if not first or why_unranked(first, Leaderboard.FIRST, date, asks_proof=asks_proof):
        return None
    if first.finished_at and phase_of(date, first.finished_at) != Phase.CLOSED:
        return of(first)
    if first.is_open and phase_of(date) != Phase.CLOSED:
        return None
    allowed_ms = (day_closes_at(date) - first.started_at) / MILLISECOND
    in_time = [move for move, at_ms in first.timed_log() if at_ms <= allowed_ms]
    game = Game.from_deal(first.deal, first.passes).replay(in_time)
    return Score(first.pk, UNCLEARED + game.position.left, len(game.line), day_closes_at(date))


def waiting_wins(attempts: Sequence[Attempt], date: dt.date) -> dict[Leaderboard, Attempt]:
    """Returns the win that each leaderboard would take if the player's speed were confirmed."""
    found = {}
    if attempts and is_waiting(attempts[0], Leaderboard.FIRST, date):
        found[Leaderboard.FIRST] = attempts[0]
    if waiting := [attempt for attempt in attempts if is_waiting(attempt, Leaderboard.BEST, date)]:
        fastest = min(waiting, key=lambda win: _merit(of(win)))
        ranked = best_time(attempts, asks_proof=True)
        if not ranked or _merit(of(fastest)) < _merit(ranked):
            found[Leaderboard.BEST] = fastest
    return found


def _merit(result: Score) -> tuple[int, int, dt.datetime]:
    return result.score, result.moves, result.finished_at
