"""Commits the moves of all this process's sockets together, many times a second."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from django.db import DatabaseError

from game import metrics
from game.realtime import database, tasks
from game.services import attempts
from game.services.attempts import Entry

logger = logging.getLogger(__name__)

# Told whether its entry was stored. False means that the socket no longer holds the attempt.
Outcome: TypeAlias = Callable[[bool], Awaitable[None]]

GATHER_SECONDS = 0.01
LARGEST_BATCH = 1_000


class Journal:
    """Outcomes come in the order of the entries. Through a database outage, entries wait here."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Entry, Outcome]] = []
        self._writer: asyncio.Task[None] | None = None

    def add(self, entry: Entry, outcome: Outcome) -> None:
        self._waiting.append((entry, outcome))
        metrics.JOURNAL_BACKLOG.inc()
        if not self._writer or self._writer.done():
            self._writer = tasks.spawn(self._write())

    async def _write(self) -> None:
        while self._waiting:
            await asyncio.sleep(GATHER_SECONDS)
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            refused = await self._commit([entry for entry, _ in batch])
            metrics.JOURNAL_BACKLOG.dec(len(batch))
            for entry, outcome in batch:
                try:
                    await outcome(entry not in refused)
                except Exception:
                    logger.exception("A socket failed on hearing of %s", entry)

    async def _commit(self, entries: list[Entry]) -> set[Entry]:
        try:
            return await database.commits.insist(attempts.append, entries)
        except DatabaseError:
            logger.exception("The database rejected a batch of %d moves", len(entries))
        # One bad row must not fail the other players' moves, so try each attempt's apart.
        attempt_ids = {entry.attempt_id for entry in entries}
        if len(attempt_ids) == 1:
            return set(entries)
        refused: set[Entry] = set()
        for attempt_id in attempt_ids:
            refused |= await self._commit([entry for entry in entries if entry.attempt_id == attempt_id])
        return refused


journal = Journal()
