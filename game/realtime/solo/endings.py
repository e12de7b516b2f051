"""What a player is told when a game outside a room ends, won or lost."""

from contextlib import suppress

from game.models import Attempt
from game.realtime.process.lanes import Lane, Unavailable
from game.realtime.protocol.frames import Result
from game.realtime.refereeing import visitors
from game.realtime.refereeing.run import Run
from game.services.attempts import results
from game.services.daily import proof
from game.services.players import outcomes
from game.services.rivals import challenges
from game.times import MILLISECOND


async def of_win(lane: Lane, run: Run, win: Attempt, *, is_guest: bool) -> Result:
    fields = await lane.run_when_available(
        outcomes.of_attempt, win.player_id, win.deal, win.pk, is_guest=is_guest
    )
    challenge = _challenge(run, win.player_id, assisted=win.assisted)
    return Result(**outcomes.without_places(win, is_guest=is_guest) | fields, challenge=challenge)


async def of_loss(lane: Lane, run: Run, player_id: int, *, is_guest: bool) -> Result:
    """Returns a stored loss's places. The loss is reported without them if the database is away."""
    if run.daily and run.attempt_id:
        with suppress(Unavailable):
            return Result(
                **await lane.run(outcomes.of_attempt, player_id, run.deal, run.attempt_id, is_guest=is_guest)
            )
    return Result()


def of_uncounted(run: Run, *, is_signed_in: bool) -> Result:
    if not run.is_won:
        return Result()
    unranked = "practice" if is_signed_in else "guest"
    moves = len(run.game.line)
    return Result(
        time_ms=run.last_move_ms, moves=moves, ranked=False, unranked=unranked, rank=None, best_ms=None
    )


async def of_visitor(lane: Lane, run: Run) -> Result:
    """Returns a visitor's result. Its places take this for their only game, as the server knows no other."""
    game = _as_attempt(run)
    fields = outcomes.without_places(game, is_guest=True)
    if run.is_racing_the_daily:
        with suppress(Unavailable):  # A visitor's game needs no database.
            fields = await lane.run(outcomes.of_game, game, [game], None)
    result = Result(**fields, receipt=visitors.receipt_for(run))
    if run.is_won and run.is_timed:
        result.challenge = _challenge(run, None, assisted=run.assisted)
    return result


def _as_attempt(run: Run) -> Attempt:
    game = Attempt(daily_id=run.daily, started_at=run.started_at, assisted=run.assisted or not run.is_timed)
    game.moves, game.left = len(run.game.line), run.game.position.left
    ended_at = run.started_at + run.elapsed_ms() * MILLISECOND
    if run.is_won:
        results.judge_win(game, run.game, ended_at)
        game.unproven = proof.unproven(game, None)
    else:
        game.status, game.finished_at = Attempt.Status.LOST, ended_at
    return game


def _challenge(run: Run, player_id: int | None, *, assisted: bool) -> str:
    progress = zip(run.times, (position.left for position in run.trail), strict=True)
    return challenges.issue(run.deal, run.game.position.passes, progress, player_id, assisted=assisted)
