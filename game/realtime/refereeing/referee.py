"""Judges one player's moves, has them stored, and only then reports them."""

import asyncio
import weakref
from functools import partial
from time import monotonic
from typing import Protocol

from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy, ngettext_lazy

from game import formats, metrics
from game.engine import IllegalMove, UnreadableMove, parse_move
from game.models import Attempt
from game.models.attempt import IDLE_LIMIT, MAX_LOG
from game.realtime.refereeing.desk import Desk
from game.realtime.refereeing.run import Run
from game.refusal import Refusal
from game.services.attempts.attempts import Entry, Loss, TakenOver
from game.services.errors import refusal_for
from game.times import MILLISECOND

IDLE_LIMIT_MS = IDLE_LIMIT // MILLISECOND
_FULL = ngettext_lazy(
    "A game holds %(count)s move at most.", "A game holds %(count)s moves at most.", MAX_LOG
)


class Reports(Protocol):
    """What a referee tells whoever made it. No report tells of a move that is not committed."""

    async def stored(self, run: Run, seq: int) -> None:
        """Reports that entry `seq` of the log is stored. An entry that is sent twice is reported twice."""

    async def won(self, run: Run, attempt: Attempt | None) -> None:
        """Reports that the winning move is stored, with its result. A visitor's run has no attempt."""

    async def ended(self, run: Run) -> None:
        """Reports that the player has given up."""

    async def overruled(self, run: Run, refusal: Refusal) -> None:
        """Reports that a move was refused, so the player's copy of the game is wrong."""

    async def taken_over(self, run: Run) -> None:
        """Reports, once only, that the attempt has passed to another referee, or could not be stored."""


class Referee:
    def __init__(self, desk: Desk, reports: Reports) -> None:
        self.run: Run | None = None
        self._desk = desk
        self._reports: Reports = weakref.proxy(reports)  # `reports` owns this referee, and outlives `settle`.
        self._unsaved = 0
        self._all_saved: asyncio.Future[None] | None = None

    def take_up(self, run: Run) -> None:
        self.release()
        self.run = run
        self._desk.hold(run, self._mark_taken_over)
        if run.is_won and not run.attempt_id:  # A visitor won while their link was down.
            self._desk.counts.add(run, "won")

    def release(self) -> None:
        if self.run:
            self._desk.release(self.run)
        self.run = None

    def current_run(self) -> Run:
        if not self.run:
            raise Refusal("no_game", gettext_lazy("Start a game first."))
        if self.run.is_taken_over:
            raise why_stopped(self.run)
        self.run.stop_at_cap()
        return self.run

    async def move(self, seq: int, text: str) -> None:
        """Judges a move, and queues it to be stored. Only a winning move waits here for its commit."""
        run = self.current_run()
        at_ms = run.elapsed_ms()
        if run.attempt_id and at_ms - run.last_move_ms >= IDLE_LIMIT_MS:
            await self._end(run)
        try:
            is_new = _judge(run, seq, text, at_ms)
        except Refusal as refusal:
            await self.settle()
            await self._reports.overruled(self.current_run(), refusal)
            return
        if is_new:
            metrics.MOVES.inc()
            if seq == 1 or run.is_won:
                self._desk.counts.add(run, "won" if run.is_won else "started")
            await self._store(run, seq)
        else:
            await self.settle()
            await self._reports.stored(self.current_run(), seq)

    async def give_up(self) -> None:
        run = self.current_run()
        await self._end(run)
        if not run.is_taken_over:
            await self._reports.ended(run)

    async def settle(self) -> None:
        """Waits until every move that was accepted is committed and reported."""
        if self._unsaved:
            self._all_saved = self._all_saved or asyncio.get_running_loop().create_future()
            await asyncio.shield(self._all_saved)

    async def _store(self, run: Run, seq: int) -> None:
        if not run.attempt_id:
            run.saved = seq
            await (self._reports.won(run, None) if run.is_won else self._reports.stored(run, seq))
            return
        entry = Entry(run.attempt_id, run.lease, seq, run.game.log[-1], run.last_move_ms)
        if run.is_won:
            await self._store_win(run, entry)
        else:
            self._unsaved += 1
            self._desk.moves.add(entry, partial(self._hear_from_journal, run, seq, monotonic()))

    async def _hear_from_journal(self, run: Run, seq: int, arrived_at: float, is_stored: bool | None) -> None:
        self._unsaved -= 1
        if not self._unsaved and self._all_saved:
            self._all_saved.set_result(None)  # Its waiters run only after the report below.
            self._all_saved = None
        if is_stored:
            run.saved = seq
            await self._reports.stored(run, seq)
            metrics.ACK_SECONDS.observe(monotonic() - arrived_at)
        else:
            await self._mark_taken_over(run, failed_to_store=is_stored is None)

    async def _store_win(self, run: Run, entry: Entry) -> None:
        arrived_at = monotonic()
        await self.settle()
        attempt = False if run.is_taken_over else await self._desk.wins.commit(entry)
        if attempt:
            run.saved, run.ended_as = entry.seq, attempt
            await self._reports.won(run, attempt)
            metrics.ACK_SECONDS.observe(monotonic() - arrived_at)
        else:
            await self._mark_taken_over(run, failed_to_store=attempt is None)

    async def _end(self, run: Run) -> None:
        """Makes the run a loss, unless it is over already."""
        await self.settle()
        if run.is_over:
            return
        now = timezone.now()
        if run.attempt_id:
            attempt = await self._desk.losses.commit(Loss(run.attempt_id, run.lease, now))
            if not attempt:
                await self._mark_taken_over(run, failed_to_store=attempt is None)
                return
            run.ended_as = attempt
        run.lose(now)

    async def _mark_taken_over(self, run: Run, *, failed_to_store: bool = False) -> None:
        if not run.is_taken_over:
            run.is_taken_over, run.failed_to_store = True, failed_to_store
            if run is self.run:
                await self._reports.taken_over(run)


def why_stopped(run: Run) -> Refusal:
    """Returns what to tell the player of a run that may take no more moves."""
    if run.failed_to_store:
        return Refusal("not_stored", gettext_lazy("The server could not save your last move. Trying again…"))
    return TakenOver()


def _judge(run: Run, seq: int, text: str, at_ms: int) -> bool:
    """Plays the move and returns True, or returns False if it repeats an entry that is in the log."""
    log = run.game.log
    try:
        move = parse_move(text)
        if 0 < seq <= len(log) and log[seq - 1] == move:
            return False
        if seq != len(log) + 1:
            message = gettext_lazy("The next move is number %(number)s.")
            raise Refusal("out_of_step", message, seq, number=len(log) + 1)
        if len(log) >= MAX_LOG:
            raise Refusal("illegal_move", _FULL, seq, count=lazy(formats.number, str)(MAX_LOG))
        run.play(move, at_ms)
    except UnreadableMove as error:
        raise refusal_for(error, "bad_message", seq) from None
    except IllegalMove as error:
        raise refusal_for(error, "illegal_move", seq) from None
    return True
