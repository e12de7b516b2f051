"""The threads on which sockets use the database.

Channels' `database_sync_to_async` puts every socket's work on one thread and reconnects around each call.
These keep their connections, and a crowd that is signing in cannot hold up the commits.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, connection, connections, reset_queries

from game.refusal import Refusal

logger = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

RETRY_SECONDS = 0.25


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "The server cannot reach its records. Try again in a moment.")


class Lane:
    """A queue of database jobs. Lanes that share a thread take turns, however long either's queue."""

    def __init__(self, name: str, sharing: "Lane | None" = None) -> None:
        self._name = name
        self._executor: ThreadPoolExecutor = sharing._executor if sharing else ThreadPoolExecutor(1, name)
        self._turn = asyncio.Lock()
        self._is_down = False

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Raises Unavailable during an outage. The work must be safe to repeat."""
        call = partial(work, *args, **kwargs)
        async with self._turn:
            return await asyncio.get_running_loop().run_in_executor(self._executor, self._call, call)

    async def insist(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Waits out an outage."""
        while True:
            try:
                return await self.run(work, *args, **kwargs)
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)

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
            if not self._is_down:
                logger.error("The %s lane cannot reach the database: %s", self._name, error)
            self._is_down = True
            raise Unavailable from error
        if self._is_down:
            logger.info("The %s lane has the database again", self._name)
            self._is_down = False
        return result


class Lanes:
    def __init__(self) -> None:
        self.commits = Lane("commits")  # batches of moves, and nothing else
        # SQLite has one writer and makes a second sleep and retry, so more threads would starve the commits.
        one_writer = self.commits if connection.vendor == "sqlite" else None
        self.wins = Lane("wins", sharing=one_writer)  # so that no finish waits behind an arriving crowd
        self.requests = Lane("requests", sharing=one_writer)  # all else that a player waits for
        self.background = Lane("background")  # standings and chores

    async def close(self) -> None:
        """Waits for the jobs in hand, and gives the connections up."""
        for lane in (self.commits, self.wins, self.requests, self.background):
            await lane.run(connections.close_all)
