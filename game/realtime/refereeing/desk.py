"""What the referees of one process share: the journals, the counts, replaying, and who holds which game."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import nullcontext
from typing import Any, Literal, NamedTuple

from game.engine import Game, Move
from game.models import Attempt
from game.realtime.process.batch_writer import BatchWriter
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes
from game.realtime.process.tasks import Tasks
from game.realtime.refereeing.counts import GameCounts
from game.realtime.refereeing.run import Run
from game.services.attempts import attempts
from game.services.attempts.attempts import Entry, Loss, Progress

# A log is replayed this many moves at a time. Long logs queue, and pause to keep the event loop free.
STRETCH = 50
LONGEST_UNQUEUED = 8 * STRETCH
REST_SECONDS = 0.02


class _Hold(NamedTuple):
    run: Run
    give_way: Callable[[Run], Coroutine[Any, Any, None]]


class Desk:
    def __init__(self, tasks: Tasks, lanes: Lanes, hub: Hub) -> None:
        self.lanes, self._tasks, self._hub = lanes, tasks, hub
        self.moves = BatchWriter(tasks, lanes.commits, _append, gather_seconds=0.01, largest_batch=1_000)
        # A finish is stamped before it waits here. It takes several queries, which a batch shares.
        self.wins = BatchWriter(tasks, lanes.wins, _win, gather_seconds=0.02, largest_batch=50)
        self.losses = BatchWriter(tasks, lanes.wins, _give_up, gather_seconds=0.05, largest_batch=50)
        self.resumes = BatchWriter(
            tasks, lanes.requests, attempts.pick_up_together, gather_seconds=0, largest_batch=200
        )
        self.counts = GameCounts(lanes.background)
        self._long_replays = asyncio.Lock()
        self._holds: dict[str, _Hold] = {}
        hub.listen("hold", self._hear_hold)

    async def replay(self, run: Run, timed_log: Iterable[tuple[Move, int]], length: int) -> None:
        is_long = length > LONGEST_UNQUEUED
        async with self._long_replays if is_long else nullcontext():
            for place, (move, at_ms) in enumerate(timed_log, 1):
                run.play(move, at_ms)
                if place % STRETCH == 0:
                    await asyncio.sleep(REST_SECONDS if is_long else 0)
        run.saved = length

    async def run_of(self, progress: Progress, slot: str) -> Run:
        attempt = progress.attempt
        game = Game.from_deal(attempt.deal, attempt.passes)
        run = Run(attempt.deal, game, attempt.started_at, attempt.daily_id, attempt.pk, attempt.lease, slot)
        run.assisted, run.ended_as = attempt.assisted, None if attempt.is_open else attempt
        await self.replay(run, progress.timed_log, len(progress.timed_log))
        if attempt.status == Attempt.Status.LOST and attempt.finished_at:
            run.lose(attempt.finished_at)
        return run

    def hold(self, run: Run, give_way: Callable[[Run], Coroutine[Any, Any, None]]) -> None:
        """Registers the run, and tells any earlier run in its slot, on any process, that it is taken over.

        This is only a courtesy: without it, the lease refuses that run's next move.
        """
        if run.slot and not run.is_over:
            self._hub.publish("hold", (run.slot, run.attempt_id, run.lease))
            self._holds[run.slot] = _Hold(run, give_way)

    def release(self, run: Run) -> None:
        if (hold := self._holds.get(run.slot)) and hold.run is run:
            del self._holds[run.slot]

    def _hear_hold(self, news: tuple[str, int, int], _sender: str) -> None:
        slot, attempt_id, lease = news
        if slot in self._holds:
            run, give_way = self._holds[slot]
            if not run.is_over and (run.attempt_id or 0, run.lease) < (attempt_id, lease):
                self._tasks.spawn(give_way(run))


def _append(entries: Sequence[Entry]) -> dict[Entry, bool]:
    refused = attempts.append(entries)
    return {entry: entry not in refused for entry in entries}


def _win(entries: Sequence[Entry]) -> dict[Entry, Attempt | Literal[False]]:
    """Like `_append`, it gives False for a lost lease, so that the journal's None means an error."""
    won = attempts.win(entries)
    return {entry: won.get(entry, False) for entry in entries}


def _give_up(losses: Sequence[Loss]) -> dict[Loss, Attempt | Literal[False]]:
    ended = attempts.give_up(losses)
    return {loss: ended.get(loss, False) for loss in losses}
