"""What a player is told of a win outside a room."""

from contextlib import suppress

from game.models import Attempt
from game.realtime.process.lanes import Lane, Unavailable
from game.realtime.protocol.frames import Result
from game.realtime.refereeing import visitors
from game.realtime.refereeing.run import Run
from game.services import results
from game.services.leaderboards import standings
from game.services.rivals import challenges
from game.times import MILLISECOND


async def of_attempt(lane: Lane, run: Run, attempt: Attempt, *, is_guest: bool) -> Result:
    if is_guest:
        result = await _without_account(lane, run, attempt)
    else:
        result = _result(run, results.why_unranked(attempt))
        if attempt.on_the_day and run.daily:
            found = await lane.insist(standings.placings, run.daily, [attempt.player_id])
            if placing := found.get(attempt.player_id):
                result.rank, result.best_ms = placing.rank, placing.time_ms
    result.challenge = _challenge(run, attempt.player_id, assisted=attempt.assisted)
    return result


def of_uncounted(run: Run, *, is_signed_in: bool) -> Result:
    return _result(run, "practice" if is_signed_in else "guest")


async def of_visitor(lane: Lane, run: Run) -> Result:
    as_if = Attempt(daily_id=run.daily, started_at=run.started_at, assisted=run.assisted or not run.is_timed)
    results.judge_win(as_if, run.game, run.started_at + run.last_move_ms * MILLISECOND)
    result = await _without_account(lane, run, as_if)
    result.receipt = visitors.receipt_for(run)
    if run.is_timed:
        result.challenge = _challenge(run, None, assisted=run.assisted)
    return result


async def _without_account(lane: Lane, run: Run, win: Attempt) -> Result:
    """Says what would become of the win in an account."""
    result = _result(run, "guest")
    result.would_rank, result.would_be_unranked = None, results.why_unranked(win)
    if run.daily and win.on_the_day and not run.assisted:
        with suppress(Unavailable):  # A visitor's win needs no database.
            result.would_rank = await lane.run(
                standings.rank_for, run.daily, run.last_move_ms, len(run.game.line)
            )
    return result


def _challenge(run: Run, player_id: int | None, *, assisted: bool) -> str:
    progress = zip(run.times, (position.left for position in run.trail), strict=True)
    return challenges.issue(run.deal, run.game.position.passes, progress, player_id, assisted=assisted)


def _result(run: Run, unranked: str | None) -> Result:
    moves, is_ranked = len(run.game.line), unranked is None
    return Result(
        time_ms=run.last_move_ms, moves=moves, ranked=is_ranked, unranked=unranked, rank=None, best_ms=None
    )
