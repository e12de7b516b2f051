"""Decides whether a game counts on a day's leaderboard, and if it does not, why."""

import datetime as dt
from enum import StrEnum

from game.models import Attempt, Leaderboard, Reach, Unproven
from game.models.daily import Phase, phase_of


class Reason(StrEnum):
    """Why a game does not count. The values are those of the protocol's `unranked`."""

    PRACTICE = "practice"
    LOCAL = "local"
    LATE = "late"
    ASSISTED = "assisted"
    HIDDEN = "hidden"
    HELD = "held"
    UNPROVEN = "unproven"


def why_unranked(
    game: Attempt, board: Leaderboard, date: dt.date | None, *, asks_proof: bool = True
) -> Reason | None:
    """Returns why the game cannot be on this leaderboard of the daily of `date`, or None if it can.

    Which of the games that count is a player's first or best is for `scores` to say. Clubs ask for no proof.
    """
    if not date:
        return Reason.PRACTICE
    if game.trust == Attempt.Trust.LOCAL:
        return Reason.ASSISTED if game.assisted else Reason.LOCAL
    # A first try that outlasts its day still counts, as it stood when the day closed.
    is_in_time = game.on_the_day if board == Leaderboard.BEST else game.started_at.date() == date
    if not is_in_time or game.reach == Reach.NONE:
        return Reason.LATE
    if game.assisted:
        return Reason.ASSISTED
    if game.review != Attempt.Review.CLEAR:
        return Reason(game.review)
    lacks_proof = game.unproven == Unproven.BOTH if board == Leaderboard.BEST else game.unproven
    return Reason.UNPROVEN if asks_proof and lacks_proof else None


def is_waiting(game: Attempt, board: Leaderboard, date: dt.date) -> bool:
    """Returns whether the game is off this leaderboard only until its speed is confirmed.

    Proof must come before the day closes. Staff can release a held time at any time.
    """
    reason = why_unranked(game, board, date)
    return reason == Reason.HELD or (reason == Reason.UNPROVEN and phase_of(date) != Phase.CLOSED)
