"""Commits the moves of all this process's sockets together, many times a second."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from game import metrics
from game.realtime import database, tasks
from game.services import attempts
from game.services.attempts import Entry

logger = logging.getLogger(__name__)

Receipt = TypeVar("Receipt")


class Journal(Generic[Receipt]):
    """Outcomes come in the order of the entries. Through a database outage, entries wait here.

    `store` commits a batch, and gives a receipt for each entry that it took.
    """

    def __init__(
        self,
        lane: database.Lane,
        store: Callable[[Sequence[Entry]], dict[Entry, Receipt]],
        *,
        gather_seconds: float,
        largest_batch: int,
    ) -> None:
        self._lane, self._store = lane, store
        self._gather_seconds, self._largest_batch = gather_seconds, largest_batch
        self._waiting: list[tuple[Entry, Callable[[Receipt | None], Awaitable[None]]]] = []
        self._writer: asyncio.Task[None] | None = None

    def add(self, entry: Entry, outcome: Callable[[Receipt | None], Awaitable[None]]) -> None:
        """`outcome` gets the receipt, or None if the socket no longer holds the attempt."""
        self._waiting.append((entry, outcome))
        metrics.JOURNAL_BACKLOG.inc()
        if not self._writer or self._writer.done():
            self._writer = tasks.spawn(self._write())

    async def commit(self, entry: Entry) -> Receipt | None:
        """Adds the entry, and waits for its outcome."""
        outcome: asyncio.Queue[Receipt | None] = asyncio.Queue()
        self.add(entry, outcome.put)
        return await outcome.get()

    async def _write(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._gather_seconds)
            batch, self._waiting = self._waiting[: self._largest_batch], self._waiting[self._largest_batch :]
            receipts = await self._store_apart_if_need_be([entry for entry, _ in batch])
            metrics.JOURNAL_BACKLOG.dec(len(batch))
            for entry, outcome in batch:
                try:
                    await outcome(receipts.get(entry))
                except Exception:
                    logger.exception("A socket failed on hearing of %s", entry)

    async def _store_apart_if_need_be(self, entries: list[Entry]) -> dict[Entry, Receipt]:
        try:
            return await self._lane.insist(self._store, entries)
        except Exception:
            logger.exception("A batch of %d moves could not be stored", len(entries))
        # One bad row must not fail the other players' moves, so try each attempt's apart.
        receipts: dict[Entry, Receipt] = {}
        if len(attempt_ids := {entry.attempt_id for entry in entries}) > 1:
            for attempt_id in attempt_ids:
                own = [entry for entry in entries if entry.attempt_id == attempt_id]
                receipts |= await self._store_apart_if_need_be(own)
        return receipts


def _append(entries: Sequence[Entry]) -> dict[Entry, bool]:
    refused = attempts.append(entries)
    return {entry: True for entry in entries if entry not in refused}


moves = Journal(database.commits, _append, gather_seconds=0.01, largest_batch=1_000)
# A win takes some fifteen queries, so wins gather by themselves while the batch before them is stored.
wins = Journal(database.wins, attempts.win, gather_seconds=0, largest_batch=50)
