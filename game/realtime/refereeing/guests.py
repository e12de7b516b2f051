"""A guest's run. The server stores nothing, so the guest carries the log, and the start time under seal."""

import datetime as dt

from django.core import signing
from django.utils import timezone

from game.engine import Game, IllegalMove, UnreadableMove
from game.realtime.protocol.messages import Start
from game.realtime.refereeing.run import Run
from game.refusal import Refusal
from game.times import epoch_ms


def run_for(start: Start, deal: int, daily: dt.date | None) -> Run:
    run = Run(deal, Game.from_deal(deal, start.passes), timezone.now(), daily)
    if start.fresh:
        return run
    try:
        for move in start.log or ():
            run.play(move, 0)
    except (IllegalMove, UnreadableMove) as error:
        reason = f"The saved game cannot be resumed at move {len(run.game.log) + 1}. {error}"
        raise Refusal("illegal_move" if isinstance(error, IllegalMove) else "bad_message", reason) from None
    run.saved = len(run.trail)
    if start.clock:
        try:
            run.started_at = dt.datetime.fromtimestamp(int(_seal(run).unsign(start.clock)) / 1000, dt.UTC)
        except signing.BadSignature:
            return run  # The secret key has changed, perhaps. The game is worth more than its clock.
        run.last_move_ms = max(0, epoch_ms(timezone.now()) - epoch_ms(run.started_at))
    return run


def clock_of(run: Run) -> str:
    return _seal(run).sign(str(epoch_ms(run.started_at)))


def _seal(run: Run) -> signing.Signer:
    return signing.Signer(salt=f"guest-clock:{run.deal}:{run.game.position.passes}")
