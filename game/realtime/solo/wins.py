"""What a player is told of a win outside a room."""

from contextlib import suppress
from functools import partial

from msgspec import UNSET

from game.models import Attempt
from game.realtime.process.lanes import Lane, Unavailable
from game.realtime.protocol.frames import Result
from game.realtime.refereeing import visitors
from game.realtime.refereeing.run import Run
from game.services import results
from game.services.players import wins
from game.services.rivals import challenges
from game.times import MILLISECOND


async def of_attempt(lane: Lane, run: Run, attempt: Attempt, *, is_guest: bool) -> Result:
    standing = wins.standing_without_ranks(attempt, has_account=not is_guest)
    if attempt.on_the_day:
        standing = await lane.run_when_available(partial(wins.standing_of, attempt, has_account=not is_guest))
    result = _result(run, standing)
    result.challenge = _challenge(run, attempt.player_id, assisted=attempt.assisted)
    return result


def of_uncounted(run: Run, *, is_signed_in: bool) -> Result:
    return _result(run, wins.Standing("practice" if is_signed_in else "guest"))


async def of_visitor(lane: Lane, run: Run) -> Result:
    as_if = Attempt(daily_id=run.daily, started_at=run.started_at, assisted=run.assisted or not run.is_timed)
    results.judge_win(as_if, run.game, run.started_at + run.last_move_ms * MILLISECOND)
    as_if.moves = len(run.game.line)
    standing = wins.standing_without_ranks(as_if, has_account=False)
    if as_if.on_the_day:
        with suppress(Unavailable):  # A visitor's win needs no database.
            standing = await lane.run(wins.standing_of, as_if, has_account=False)
    result = _result(run, standing)
    result.receipt = visitors.receipt_for(run)
    if run.is_timed:
        result.challenge = _challenge(run, None, assisted=run.assisted)
    return result


def _challenge(run: Run, player_id: int | None, *, assisted: bool) -> str:
    progress = zip(run.times, (position.left for position in run.trail), strict=True)
    return challenges.issue(run.deal, run.game.position.passes, progress, player_id, assisted=assisted)


def _result(run: Run, standing: wins.Standing) -> Result:
    result = Result(time_ms=run.last_move_ms, moves=len(run.game.line), ranked=not standing.unranked)
    result.unranked, result.rank, result.best_ms = standing.unranked, standing.rank, standing.best_ms
    if standing.unranked == "guest" and run.counts:
        result.would_rank, result.would_be_unranked = standing.would_rank, standing.would_be_unranked
    result.clubs, result.first_try = standing.clubs or UNSET, standing.first_try or UNSET
    result.needs_proof = standing.needs_proof or UNSET
    return result
