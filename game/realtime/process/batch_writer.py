"""Commits the moves, wins, starts and seats of all this process's sockets in batches."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from game import metrics
from game.realtime.process.lanes import Lane
from game.realtime.process.tasks import Tasks

logger = logging.getLogger(__name__)

Entry = TypeVar("Entry", bound=tuple[Any, ...])
Stored = TypeVar("Stored")
Outcome: TypeAlias = Callable[[Stored | None], Awaitable[None]]


class BatchWriter(Generic[Entry, Stored]):
    """Stores entries in batches, and reports their outcomes in order. Entries wait here during an outage.

    `store` commits a batch, and gives a value for each entry that it took.
    An entry's first field says whose it is, such as an attempt's id.
    """

    def __init__(
        self,
        tasks: Tasks,
        lane: Lane,
        store: Callable[[Sequence[Entry]], dict[Entry, Stored]],
        *,
        gather_seconds: float,
        largest_batch: int,
    ) -> None:
        self._tasks, self._lane, self._store = tasks, lane, store
        self._gather_seconds, self._largest_batch = gather_seconds, largest_batch
        self._waiting: list[tuple[Entry, Outcome[Stored]]] = []
        self._writer: asyncio.Task[None] | None = None

    def add(self, entry: Entry, outcome: Outcome[Stored]) -> None:
        """Queues an entry. `outcome` is called with the value from `store`, or None if it was not taken."""
        self._waiting.append((entry, outcome))
        metrics.JOURNAL_BACKLOG.inc()
        if not self._writer or self._writer.done():
            self._writer = self._tasks.spawn(self._write())

    async def commit(self, entry: Entry) -> Stored | None:
        """Adds the entry, and waits for its outcome."""
        outcome: asyncio.Queue[Stored | None] = asyncio.Queue()
        self.add(entry, outcome.put)
        return await outcome.get()

    async def _write(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._gather_seconds)
            batch, self._waiting = self._waiting[: self._largest_batch], self._waiting[self._largest_batch :]
            failed: set[Any] = set()
            outcomes = await self._store_apart_if_need_be([entry for entry, _ in batch], failed)
            await self._report(batch, outcomes)
            if failed:
                # Their later entries would be stored after a gap, and the log could never be replayed.
                behind = [each for each in self._waiting if each[0][0] in failed]
                self._waiting = [each for each in self._waiting if each[0][0] not in failed]
                await self._report(behind, {})

    async def _report(
        self, batch: list[tuple[Entry, Outcome[Stored]]], outcomes: dict[Entry, Stored]
    ) -> None:
        metrics.JOURNAL_BACKLOG.dec(len(batch))
        for entry, outcome in batch:
            try:
                await outcome(outcomes.get(entry))
            except Exception:
                logger.exception("Could not report what became of %s", entry)

    async def _store_apart_if_need_be(self, entries: list[Entry], failed: set[Any]) -> dict[Entry, Stored]:
        """Stores what it can, and adds to `failed` the owners whose entries raised an error."""
        try:
            return await self._lane.run_when_available(self._store, entries)
        except Exception:
            logger.exception("A batch of %d entries could not be stored", len(entries))
        # One bad row must not fail the other players' moves, so try each owner's apart.
        outcomes: dict[Entry, Stored] = {}
        if len(owners := {entry[0] for entry in entries}) > 1:
            for owner in owners:
                own = [entry for entry in entries if entry[0] == owner]
                outcomes |= await self._store_apart_if_need_be(own, failed)
        else:
            failed |= owners
        return outcomes
