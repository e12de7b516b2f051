"""The worker's side: it starts the page process, hands it requests, and replaces it if it dies or hangs."""

import asyncio
import logging
import multiprocessing
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

from django.db import connection

from game.realtime.runtime import Runtime
from pyramid_site.page_process import child, write_turns
from pyramid_site.page_process.link import Link, LinkClosed
from pyramid_site.pages.handler import Handler, Request, Response

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.5
# How long the process may leave a ping unanswered, as it starts and afterwards.
START_SECONDS = 60
SILENT_SECONDS = 10
SILENT_SECONDS_WHILE_WRITING = 2  # It may hold SQLite's write lock, for which moves are waiting.
# Nothing can stop one thread, so a page that never ends costs the whole process.
LONGEST_PAGE_SECONDS = 120
RETRY_SECONDS = 5


class PageProcess:
    """Stands in for a `Handler`. Make it before this process has a second thread, and `close` it at last."""

    def __init__(self, runtime: Runtime, overrides: dict[str, object], listener: socket.socket) -> None:
        self._runtime, self._overrides = runtime, overrides
        self._keeping: asyncio.Task[None] | None = None
        # A fork starts at once, and shares this process's memory. macOS's own libraries do not survive one.
        if sys.platform == "linux":
            _close_connections()
            self._start("fork", unwanted=[listener])
        else:
            self._start("spawn")

    def keep_running(self) -> None:
        """Connects to the process, and replaces it whenever it fails. Call this on the event loop."""
        self._keeping = asyncio.create_task(self._keep_running())

    async def answer(self, request: Request) -> Response:
        """Raises LinkClosed if the process is lost before it answers."""
        link = self.link
        deadline = asyncio.get_running_loop().call_later(LONGEST_PAGE_SECONDS, _give_up, link, request)
        try:
            return await link.call(Handler.answer, request)
        finally:
            deadline.cancel()

    def close(self) -> None:
        """Ends the process, once the event loop has stopped."""
        self._socket.close()
        self._process.join(child.EXIT_SECONDS)
        self._process.kill()
        self._process.join()

    def _start(self, method: str, unwanted: Sequence[socket.socket] = ()) -> None:
        self._socket, its_end = socket.socketpair()
        inherited = [*unwanted, self._socket] if method == "fork" else []
        context: Any = multiprocessing.get_context(method)
        self._process: BaseProcess = context.Process(
            target=child.main, args=(its_end, self._overrides, inherited)
        )
        with its_end:
            self._process.start()
        # Requests wait in the link while the process starts.
        self.link = Link(self._runtime)

    async def _keep_running(self) -> None:
        while True:
            await asyncio.get_running_loop().create_unix_connection(lambda: self.link, sock=self._socket)
            has_started = await self._answers_within(START_SECONDS)
            if has_started:
                logger.debug("Process %s makes the pages", self._process.pid)
                while await self._answers_within(SILENT_SECONDS):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self.link.closed.wait(), CHECK_SECONDS)
            await self._replace(pause_seconds=0 if has_started else RETRY_SECONDS)

    async def _answers_within(self, seconds: float) -> bool:
        # It counts checks and reads no clock, so that a stall of the worker is not held against the process.
        ping = asyncio.create_task(_ping(self.link))
        silent = 0.0
        while silent < (SILENT_SECONDS_WHILE_WRITING if write_turns.is_page_writing() else seconds):
            await asyncio.wait([ping], timeout=CHECK_SECONDS)
            if ping.done():
                return ping.result()
            silent += CHECK_SECONDS
        logger.error("The page process %s does not answer, and will be killed", self._process.pid)
        return False

    async def _replace(self, pause_seconds: float) -> None:
        lost = self._process
        lost.kill()
        self.link.close()
        await asyncio.to_thread(lost.join, child.EXIT_SECONDS)
        write_turns.end_turn()
        logger.error("The page process %s ended with code %s, and will be replaced", lost.pid, lost.exitcode)
        await asyncio.sleep(pause_seconds)
        while True:
            try:
                # By now the worker has threads and connections, which a fork would inherit half-used.
                return self._start("spawn")
            except OSError as error:
                logger.error("A page process could not start: %s", error)
                await asyncio.sleep(RETRY_SECONDS)


async def _ping(link: Link) -> bool:
    try:
        await link.call(child.pong)
    except LinkClosed:
        return False
    return True


def _give_up(link: Link, request: Request) -> None:
    logger.error("The page %r is taking too long, so its process will be killed", request.scope["path"])
    link.close()


def _close_connections() -> None:
    """Closes the database's connections and their pool, since two processes must never share one."""
    connection.close()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()
