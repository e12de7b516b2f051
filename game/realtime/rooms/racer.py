"""A seat's game in a room: the daily's refereeing, between a shared start and a shared cap."""

import asyncio
from typing import Any

from django.utils import timezone

from game.engine import Game
from game.models import Attempt, Round
from game.realtime import database, tasks
from game.realtime.protocol import GiveUp, PlayMove, Refusal
from game.realtime.referee import Referee
from game.realtime.rooms import following
from game.realtime.rooms.live import LiveRoom
from game.realtime.run import Run
from game.services import attempts
from game.services.attempts import MILLISECOND
from game.services.rooms.visitors import Visitor

LONGEST_NAP_SECONDS = 0.25


class Racer(Referee):
    room: LiveRoom
    visitor: Visitor

    def __init__(self) -> None:
        super().__init__()
        self._round: Round | None = None
        self._dealing: asyncio.Task[None] | None = None

    async def pick_up(self) -> None:
        """Does the database's part now, so that at the start nothing is left but to send the cards."""
        await self.settle()
        seat = self.room.state.require_seat(self.visitor)
        latest, entry = self.room.state.round, self.room.state.entries.get(seat.pk)
        if not (latest and entry):
            raise Refusal("no_game", "You will be dealt in at the next round.")
        self._stop_waiting()
        try:
            progress = await database.requests.run(attempts.pick_up, entry.pk)
        except attempts.TakenOver:
            raise Refusal("no_game", "That game is gone.") from None
        run = Run.of(progress)
        if run.status == "won":
            run.result = await self.result_of(run, progress.attempt)
        self.run, self._round = None, latest
        if timezone.now() >= latest.starts_at:
            await self._deal(run, seat.pk)
        else:
            self._dealing = tasks.spawn(self._deal(run, seat.pk))

    async def _deal(self, run: Run, seat_id: int) -> None:
        # In naps, because the start is a time on the wall clock, which can be stepped.
        while (seconds := (run.started_at - timezone.now()).total_seconds()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(seconds, LONGEST_NAP_SECONDS))
        if self.is_open:
            self._stop_at_cap(run)
            await self.take_up(run, f"room:{seat_id}")
            await self.follow_result()

    def describe(self, run: Run) -> dict[str, Any]:
        assert self._round
        is_secret = self.room.state.is_running and self.room.state.round == self._round
        return super().describe(run) | {"round": self._round.pk, "deal": None if is_secret else run.deal}

    def progressed(self, run: Run, saved: Game) -> None:
        # Once taken over, `saved` may hold moves that were refused.
        if run.attempt_id and not run.is_taken_over:
            self.room.report(run.attempt_id, saved)
            if run.is_over:
                following.announce_change(self.room.id)

    async def on_move(self, message: PlayMove) -> None:
        self._stop_at_cap(self.current_run())
        await super().on_move(message)

    async def on_give_up(self, message: GiveUp) -> None:
        self._stop_at_cap(self.current_run())
        await super().on_give_up(message)

    def _stop_at_cap(self, run: Run) -> None:
        """In memory only: whichever process ends the round stores the result."""
        if self._round and not run.is_over and timezone.now() >= self._round.cap_at:
            run.lost_at_ms = (self._round.cap_at - run.started_at) // MILLISECOND

    async def follow_result(self) -> None:
        """Tells the player when their game was ended from outside: by the cap, or by the host."""
        run, entry = self.run, self.room.state.entry_of(self.visitor)
        if not run or run.is_over or run.is_taken_over or not entry or entry.pk != run.attempt_id:
            return
        attempt = entry.attempt
        if attempt.status == Attempt.Status.LOST and attempt.finished_at:
            run.lost_at_ms = (attempt.finished_at - attempt.started_at) // MILLISECOND
            await self.reply(self.describe(run))

    def release(self) -> None:
        super().release()
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._dealing:
            self._dealing.cancel()
