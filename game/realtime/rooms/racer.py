"""What a game in a room does with its referee's reports: it tells the player, and the room's track."""

import asyncio

from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.models import Attempt
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.frames import Result
from game.realtime.refereeing.desk import Desk
from game.realtime.refereeing.referee import Referee, why_stopped
from game.realtime.refereeing.run import Run
from game.realtime.rooms.room import LiveRoom, Viewer
from game.refusal import Refusal
from game.services.attempts import attempts

LONGEST_NAP_SECONDS = 0.25


class Racer:
    def __init__(self, tasks: Tasks, desk: Desk, peer: Peer, room: LiveRoom, viewer: Viewer) -> None:
        self.referee = Referee(desk, reports=self)
        self._tasks, self._desk = tasks, desk
        self._peer, self._room, self._viewer = peer, room, viewer
        self._round_id = 0
        self._dealing: asyncio.Task[None] | None = None
        self._explaining: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Loads the player's game now, so that only the cards remain to be sent when the round starts."""
        await self.referee.settle()
        state = self._room.state
        seat = state.require_seat(self._viewer.player_id)
        latest, entry = state.round, state.entries.get(seat.pk)
        if not (latest and entry):
            raise Refusal("no_game", gettext_lazy("You will be dealt in at the next round."))
        if not (progress := await self._desk.resumes.commit((entry.pk, id(self)))):
            raise Refusal("no_game", gettext_lazy("That game is gone."))
        run = await self._desk.run_of(progress, slot=f"room:{seat.pk}")
        run.cap_at, run.played_by = latest.cap_at, self._peer.player_kind
        if run.is_won:
            run.result = _result_of(run)
        self.leave()
        self._round_id = latest.pk
        if timezone.now() >= latest.starts_at:
            await self._deal(run)
        else:
            self._dealing = self._tasks.spawn(self._deal(run))

    async def move(self, seq: int, text: str) -> None:
        try:
            await self.referee.move(seq, text)
        except attempts.TakenOver:
            if self._explaining:
                await asyncio.wait([self._explaining])
            await self.referee.move(seq, text)  # `_explain_takeover` may have loaded the lost game by now.

    def leave(self) -> None:
        self.referee.release()
        if self._dealing:
            self._dealing.cancel()

    async def tell_if_ended(self) -> None:
        """Tells the player when their game was ended from outside: by the cap, or by the host."""
        run, entry = self.referee.run, self._room.state.entry_of(self._viewer.player_id)
        if not run or run.is_over or run.is_taken_over or not entry or entry.pk != run.attempt_id:
            return
        if entry.attempt.status == Attempt.Status.LOST and entry.attempt.finished_at:
            run.lose(entry.attempt.finished_at)
            await self._send_game(run)

    async def stored(self, run: Run, seq: int) -> None:
        await self._peer.reply(run.ack(seq))
        self._update_track(run)

    async def won(self, run: Run, attempt: Attempt | None) -> None:
        run.result = _result_of(run)
        await self.stored(run, run.saved)

    async def ended(self, run: Run) -> None:
        await self._send_game(run)

    async def overruled(self, run: Run, refusal: Refusal) -> None:
        await self._peer.refuse(refusal)
        await self._send_game(run)

    async def taken_over(self, run: Run) -> None:
        # This runs as a task, since the journal is waiting to report to other referees.
        self._explaining = self._tasks.spawn(self._explain_takeover(run))

    async def _explain_takeover(self, run: Run) -> None:
        """Tells the player why their move was refused: the game was ended, or another tab has it."""
        assert run.attempt_id
        progress = await self._desk.lanes.requests.run_when_available(attempts.if_lost, run.attempt_id)
        lost = await self._desk.run_of(progress, run.slot) if progress else None
        if run is not self.referee.run:
            return
        if lost:
            self.referee.take_up(lost)
            await self._send_game(lost)
        else:
            await self._peer.refuse(why_stopped(run))

    async def _deal(self, run: Run) -> None:
        # The sleeps are short, because the start is a time on the wall clock, which can jump.
        while (seconds := (run.started_at - timezone.now()).total_seconds()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(seconds, LONGEST_NAP_SECONDS))
        if self._peer.is_open:
            run.stop_at_cap()
            self.referee.take_up(run)
            await self._send_game(run)
            await self.tell_if_ended()

    async def _send_game(self, run: Run) -> None:
        game, state = run.describe(), self._room.state
        game.round = self._round_id
        if state.is_running and state.round and state.round.pk == self._round_id:
            game.deal = None
        await self._peer.reply(game)
        self._update_track(run)

    def _update_track(self, run: Run) -> None:
        assert run.attempt_id
        self._room.report(run.attempt_id, run.game.log[: run.saved], run.times, run.saved_position.left)
        if run.ended_as:
            self._room.report_finish(run.ended_as)


def _result_of(run: Run) -> Result:
    return Result(time_ms=run.last_move_ms, moves=len(run.game.line), ranked=False)
