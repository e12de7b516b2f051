"""Judges a socket's moves, has them stored, and only then acks them. Dailies, practice and rooms share it."""

import asyncio
from functools import partial
from time import monotonic
from typing import Any

from game import metrics
from game.engine import Game, IllegalMove, UnreadableMove, parse_move
from game.models import Attempt
from game.realtime import database, journal, tasks
from game.realtime.consumer import Consumer
from game.realtime.hub import hub
from game.realtime.protocol import ErrorCode, GiveUp, PlayMove, Refusal
from game.realtime.run import Run
from game.services import attempts
from game.services.attempts import IDLE_LIMIT, MILLISECOND, Entry, TakenOver

IDLE_LIMIT_MS = IDLE_LIMIT // MILLISECOND

# The socket of this process that holds each seat: one player's place at one deal.
_holders: dict[str, "Referee"] = {}


class Referee(Consumer):
    """A subclass finds a run and calls `take_up`. It may extend `describe`, `progressed` and `result_of`."""

    def __init__(self) -> None:
        super().__init__()
        self.run: Run | None = None
        self._seat: str | None = None
        self._unsaved = 0
        self._all_saved: asyncio.Future[None] | None = None

    async def take_up(self, run: Run, seat: str | None = None) -> None:
        """Sends the game, and tells whichever socket had this seat that it has been taken over."""
        self._vacate()
        self.run = run
        if seat and run.attempt_id and not run.is_over:
            hub.publish("claim", (seat, run.attempt_id, run.lease))
            self._seat, _holders[seat] = seat, self
        await self.reply(self.describe(run))
        self.progressed(run, run.game)

    def describe(self, run: Run) -> dict[str, Any]:
        """The `game` message."""
        return {
            "type": "game",
            "id": run.attempt_id,
            "deal": run.deal,
            "daily": run.daily,
            "passes": run.game.position.passes,
            "cards": run.game.position.cards,
            "log": run.game.log,
            "elapsed_ms": run.elapsed_ms(),
            "status": run.status,
            "assisted": run.assisted,
            **run.result,
        }

    def progressed(self, run: Run, saved: Game) -> None:
        """Runs when the run is taken up, after each commit, and when it ends or is taken over."""

    async def result_of(self, run: Run, attempt: Attempt | None) -> dict[str, Any]:
        """What to add to the ack of a win."""
        return {"time_ms": run.last_move_ms, "moves": len(run.game.line), "ranked": False}

    def release(self) -> None:
        self._vacate()

    def current_run(self) -> Run:
        if not self.run:
            raise Refusal("no_game", "Start a game first.")
        if self.run.is_taken_over:
            raise _taken_over()
        return self.run

    async def on_move(self, message: PlayMove) -> None:
        run = self.current_run()
        log, at_ms = run.game.log, run.elapsed_ms()
        if at_ms - run.last_move_ms >= IDLE_LIMIT_MS:
            await self.end(run)
        try:
            move = parse_move(message.move)
            if 0 < message.seq <= len(log) and log[message.seq - 1] == move:
                await self._ack_again(run, message.seq)
            elif message.seq != len(log) + 1:
                await self._turn_down(run, message, "out_of_step", f"The next move is number {len(log) + 1}.")
            else:
                run.play(move, at_ms)
                metrics.MOVES.inc()
                await self._store(run)
        except UnreadableMove as error:
            await self._turn_down(run, message, "bad_message", str(error))
        except IllegalMove as error:
            await self._turn_down(run, message, "illegal_move", str(error))

    async def on_give_up(self, _: GiveUp) -> None:
        run = self.current_run()
        await self.end(run)
        await self.reply(self.describe(self.current_run()))

    async def end(self, run: Run) -> None:
        """Makes the run a loss, unless it is over already."""
        await self.settle()
        if run.is_over:
            return
        if run.attempt_id:
            try:
                await database.requests.run(attempts.finish, run.attempt_id, lease=run.lease)
            except TakenOver:
                self._lose_hold(run)
                raise _taken_over() from None
        run.lost_at_ms = run.elapsed_ms()
        self.progressed(run, run.game)

    async def settle(self) -> None:
        """Waits for the journal, so that what is said next tells only of stored moves."""
        if self._unsaved:
            self._all_saved = self._all_saved or asyncio.get_running_loop().create_future()
            await asyncio.shield(self._all_saved)

    async def _store(self, run: Run) -> None:
        game, entry = run.game, None
        if run.attempt_id:
            entry = Entry(run.attempt_id, run.lease, len(game.log), game.log[-1], run.last_move_ms)
        if not game.position.left:
            await self._win(run, entry)
        elif entry:
            self._unsaved += 1
            journal.moves.add(entry, partial(self._stored, run, game, monotonic()))
        else:
            await self._ack(run, game)

    async def _stored(self, run: Run, game: Game, arrived_at: float, is_stored: bool | None) -> None:
        self._unsaved -= 1
        if not self._unsaved and self._all_saved:
            self._all_saved.set_result(None)  # Its waiters run only after the ack below.
            self._all_saved = None
        if is_stored:
            await self._ack(run, game)
            metrics.ACK_SECONDS.observe(monotonic() - arrived_at)
            self.progressed(run, game)
        else:
            await self.stand_down(run)

    async def _win(self, run: Run, entry: Entry | None) -> None:
        await self.settle()
        attempt = await journal.wins.commit(entry) if entry and not run.is_taken_over else None
        if entry and not attempt:
            self._lose_hold(run)
            raise _taken_over()
        run.result = await self.result_of(run, attempt)
        await self._ack(run, run.game)
        self.progressed(run, run.game)

    async def _ack(self, run: Run, game: Game) -> None:
        position = game.position
        ack = {"type": "ack", "seq": len(game.log), "left": position.left, "status": position.status}
        await self.reply(ack if position.left else ack | run.result)

    async def _ack_again(self, run: Run, seq: int) -> None:
        await self.settle()
        self.current_run()
        await self._ack(run, Game.from_position(run.game.positions[0]).replay(run.game.log[:seq]))

    async def _turn_down(self, run: Run, move: PlayMove, code: ErrorCode, reason: str) -> None:
        await self.settle()
        self.current_run()
        await self.refuse(Refusal(code, reason, seq=move.seq))
        await self.reply(self.describe(run))

    async def stand_down(self, run: Run) -> None:
        """Tells the player, once, that this socket no longer holds the attempt."""
        if not run.is_taken_over:
            self._lose_hold(run)
            if run is self.run:
                await self.refuse(_taken_over())

    def _lose_hold(self, run: Run) -> None:
        run.is_taken_over = True
        self.progressed(run, run.game)

    def _vacate(self) -> None:
        if self._seat and _holders.get(self._seat) is self:
            del _holders[self._seat]
        self._seat = None


def _taken_over() -> Refusal:
    return Refusal("taken_over", "This game has moved to another tab or device.")


def _on_claim(claim: tuple[str, int, int], _sender: str) -> None:
    """Only a courtesy: without it, the lease refuses the older socket's next move."""
    seat, attempt_id, lease = claim
    holder = _holders.get(seat)
    if (
        holder
        and (run := holder.run)
        and not run.is_over
        and (run.attempt_id or 0, run.lease) < (attempt_id, lease)
    ):
        tasks.spawn(holder.stand_down(run))


hub.listen("claim", _on_claim)
