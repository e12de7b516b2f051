"""Chooses which of a player's attempts at a daily counts on each leaderboard, for the site and for clubs."""

import datetime as dt
from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.engine import Game
from game.models import Attempt, Reach, sql
from game.models.daily import Phase, day_closes_at, phase_of
from game.models.leaderboard import UNCLEARED
from game.times import MILLISECOND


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


def best_time(attempts: Sequence[Attempt]) -> Score | None:
    wins = (
        Score(attempt.pk, attempt.time_ms, attempt.moves, attempt.finished_at)
        for attempt in attempts
        if attempt.on_the_day and attempt.is_fair and attempt.time_ms is not None and attempt.finished_at
    )
    return min(wins, key=lambda win: (win.score, win.moves, win.finished_at), default=None)


def first_try(attempts: Sequence[Attempt], date: dt.date) -> Score | None:
    # An attempt without a move counts: its player has seen the cards.
    first = attempts[0] if attempts else None
    if not (first and first.started_at.date() == date and first.is_fair):
        return None
    if first.finished_at and phase_of(date, first.finished_at) != Phase.CLOSED:
        score = UNCLEARED + first.left if first.time_ms is None else first.time_ms
        return Score(first.pk, score, first.moves, first.finished_at)
    if first.is_open and phase_of(date) != Phase.CLOSED:
        return None
    allowed_ms = (day_closes_at(date) - first.started_at) / MILLISECOND
    in_time = [move for move, at_ms in first.timed_log() if at_ms <= allowed_ms]
    game = Game.from_deal(first.deal, first.passes).replay(in_time)
    return Score(first.pk, UNCLEARED + game.position.left, len(game.line), day_closes_at(date))
