"""What the referees of one process share: the journals, and who holds which game."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any, NamedTuple

from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes
from game.realtime.process.tasks import Tasks
from game.realtime.refereeing.journal import Journal
from game.realtime.refereeing.run import Run
from game.services import attempts
from game.services.attempts import Entry


class _Claim(NamedTuple):
    run: Run
    give_way: Callable[[Run], Coroutine[Any, Any, None]]


class Desk:
    def __init__(self, tasks: Tasks, lanes: Lanes, hub: Hub) -> None:
        self.lanes, self._tasks, self._hub = lanes, tasks, hub
        self.moves = Journal(tasks, lanes.commits, _append, gather_seconds=0.01, largest_batch=1_000)
        # A win takes some fifteen queries, so wins gather by themselves while the batch before is stored.
        self.wins = Journal(tasks, lanes.wins, attempts.win, gather_seconds=0, largest_batch=50)
        self._claims: dict[str, _Claim] = {}
        hub.listen("claim", self._hear_claim)

    def claim(self, run: Run, give_way: Callable[[Run], Coroutine[Any, Any, None]]) -> None:
        """Has any earlier run in the same slot give way, on whatever process it is.

        Only a courtesy: without it, the lease refuses that run's next move.
        """
        if run.slot and not run.is_over:
            self._hub.publish("claim", (run.slot, run.attempt_id, run.lease))
            self._claims[run.slot] = _Claim(run, give_way)

    def release(self, run: Run) -> None:
        if (claim := self._claims.get(run.slot)) and claim.run is run:
            del self._claims[run.slot]

    def _hear_claim(self, news: tuple[str, int, int], _sender: str) -> None:
        slot, attempt_id, lease = news
        if slot in self._claims:
            run, give_way = self._claims[slot]
            if not run.is_over and (run.attempt_id or 0, run.lease) < (attempt_id, lease):
                self._tasks.spawn(give_way(run))


def _append(entries: Sequence[Entry]) -> dict[Entry, bool]:
    refused = attempts.append(entries)
    return {entry: True for entry in entries if entry not in refused}
