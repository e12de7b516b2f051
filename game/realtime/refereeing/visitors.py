"""A visitor's run.

The server stores nothing, so the browser keeps the log, and the rest in a signed clock.
"""

import secrets
from itertools import accumulate, pairwise

from django.core import signing
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.engine import Game, IllegalMove, UnreadableMove
from game.realtime.protocol.messages import Start
from game.realtime.refereeing.desk import Desk
from game.realtime.refereeing.run import Run
from game.refusal import Refusal
from game.services import signing_keys
from game.services.attempts import receipts
from game.services.errors import refusal_for
from game.times import epoch_ms, from_epoch_ms

_ASSISTED, _COACHED, _UNTIMED = "a", "c", "u"


async def run_for(desk: Desk, start: Start, deal: int) -> Run:
    run = Run(deal, Game.from_deal(deal, start.passes), timezone.now(), token=secrets.token_hex(8))
    log = () if start.fresh else start.log or ()
    # Without its clock a game is still worth finishing, but nothing shows how long it has taken.
    if start.fresh or not _read_clock(run, start.clock or ""):
        run.is_timed = not log
    elapsed_ms = run.elapsed_ms()
    told = start.times if start.times and len(start.times) == len(log) else None
    times = told or [elapsed_ms * place // len(log) for place in range(1, len(log) + 1)]
    rising = accumulate((min(max(at_ms, 0), elapsed_ms) for at_ms in times), max)
    try:
        await desk.replay(run, zip(log, rising, strict=True), len(log))
    except (IllegalMove, UnreadableMove) as error:
        reason = refusal_for(error, "illegal_move" if isinstance(error, IllegalMove) else "bad_message")
        message = gettext_lazy("The saved game cannot be resumed at move %(number)s. %(reason)s")
        raise Refusal(reason.code, message, number=len(run.times) + 1, reason=reason) from None
    if run.is_won:
        run.times[-1] = elapsed_ms  # A win is timed when it arrives.
    run.counts = not start.unranked
    return run


def clock_of(run: Run) -> str:
    states = {_ASSISTED: run.assisted, _COACHED: run.coached, _UNTIMED: not run.is_timed}
    flags = "".join(flag for flag, is_set in states.items() if is_set)
    return _clock_signer(run).sign(f"{epoch_ms(run.started_at)}.{run.token}.{flags}")


def receipt_for(run: Run) -> str:
    receipt = receipts.Receipt(
        token=run.token,
        deal=run.deal,
        passes=run.game.position.passes,
        started_at=epoch_ms(run.started_at),
        elapsed_ms=run.elapsed_ms(),
        log=" ".join(run.game.log),
        gaps=[after - before for before, after in pairwise([0, *run.times])],
        assisted=run.assisted or not run.is_timed,
        coached=run.coached,
    )
    return receipts.sign(receipt)


def _read_clock(run: Run, clock: str) -> bool:
    try:
        started_ms, *rest = _clock_signer(run).unsign(clock).split(".")
    except signing.BadSignature:
        return False
    run.token, flags = rest or (f"{started_ms}-{run.deal}", "")  # The first release signed only the time.
    run.started_at = from_epoch_ms(int(started_ms))
    run.assisted, run.coached, run.is_timed = _ASSISTED in flags, _COACHED in flags, _UNTIMED not in flags
    return True


def _clock_signer(run: Run) -> signing.Signer:
    return signing_keys.signer(f"guest-clock:{run.deal}:{run.game.position.passes}")
