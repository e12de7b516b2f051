"""The threads on which sockets use the database.

Channels' `database_sync_to_async` puts every socket's work on one thread and reconnects around each call.
Lanes keep their connections, and a crowd that is signing in cannot hold up the commits.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf
from time import monotonic
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, connection, connections, reset_queries
from django.utils.translation import gettext_lazy

from game.refusal import Refusal

logger = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

RETRY_SECONDS = 0.25
PATIENCE_SECONDS = 4
# Time for every process to store what an outage has held up.
RECOVERY_SECONDS = 4


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "unavailable", gettext_lazy("The server cannot reach its records. Try again in a moment.")
        )


class Lane:
    """A queue of database jobs. Lanes that share a thread take turns, however long either's queue."""

    def __init__(self, name: str, sharing: "Lane | None" = None) -> None:
        self._name = name
        self._executor: ThreadPoolExecutor = sharing._executor if sharing else ThreadPoolExecutor(1, name)
        self._turn = asyncio.Lock()
        self._is_down = False
        self._answered_at = self._recovered_at = -inf

    @property
    def is_steady(self) -> bool:
        return not self._is_down and monotonic() - self._recovered_at > RECOVERY_SECONDS

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Runs the work on the lane's thread, and returns its result.

        Raises Unavailable during an outage or a stall. The work must be safe to repeat.
        """
        asked_at, job = monotonic(), asyncio.ensure_future(self._in_turn(partial(work, *args, **kwargs)))
        try:
            # A long queue does not count as a stall while jobs keep finishing.
            while (patience := max(asked_at, self._answered_at) + PATIENCE_SECONDS - monotonic()) > 0:
                await asyncio.wait([job], timeout=patience)
                if job.done():
                    return job.result()
        finally:
            job.cancel()
        self._note_outage("it does not answer")
        raise Unavailable

    async def run_when_available(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Runs the work, and retries it until the database answers. Later jobs wait behind it."""
        async with self._turn:
            while True:
                try:
                    return await self._on_thread(partial(work, *args, **kwargs))
                except Unavailable:
                    await asyncio.sleep(RETRY_SECONDS)

    async def _in_turn(self, work: Callable[[], Result]) -> Result:
        async with self._turn:
            return await self._on_thread(work)

    async def _on_thread(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._executor, self._call, work)

    def _note_outage(self, cause: object) -> None:
        if not self._is_down:
            logger.error("The %s lane cannot use the database: %s", self._name, cause)
        self._is_down = True

    def _call(self, work: Callable[[], Result]) -> Result:
        reset_queries()
        was_connected = connection.connection is not None
        try:
            result = work()
        except (InterfaceError, OperationalError) as error:
            connection.close()
            if was_connected:
                # The database may be back already, having left dead connections in the pool.
                if pool := getattr(connection, "pool", None):
                    pool.check()
                return self._call(work)
            self._note_outage(error)
            raise Unavailable from error
        self._answered_at = monotonic()
        if self._is_down:
            logger.info("The %s lane has the database again", self._name)
            self._is_down, self._recovered_at = False, monotonic()
        return result


class Lanes:
    def __init__(self) -> None:
        self.commits = Lane("commits")  # batches of moves, and nothing else
        # SQLite has one writer and makes a second sleep and retry, so more threads would starve the commits.
        one_writer = self.commits if connection.vendor == "sqlite" else None
        self.wins = Lane("wins", sharing=one_writer)  # so that no finish waits behind an arriving crowd
        self.requests = Lane("requests", sharing=one_writer)  # all else that a player waits for
        self.background = Lane("background")  # standings and periodic tasks

    async def close(self) -> None:
        """Waits for the queued jobs, and then closes the database connections."""
        for lane in (self.commits, self.wins, self.requests, self.background):
            await lane.run_when_available(connections.close_all)
