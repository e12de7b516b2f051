"""Work that runs beside the sockets on the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from typing import Any

from game.realtime.process.lanes import Unavailable

logger = logging.getLogger(__name__)


class Tasks:
    def __init__(self, time_scale: float = 1) -> None:
        self.time_scale = time_scale  # What every interval is multiplied by.
        self._running: set[asyncio.Task[None]] = set()  # The loop keeps only weak references.

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        # An empty context, or the task would keep the request or socket that happened to start it.
        task = asyncio.create_task(work, context=Context())
        self._running.add(task)
        task.add_done_callback(self._report)
        return task

    def repeat(self, seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
        """Runs a periodic task until `cancel` is called. A run that fails does not stop the later ones."""
        self.spawn(_every(seconds * self.time_scale, chore))

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)

    def _report(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("A background task failed", exc_info=error)


async def _every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Unavailable:
            continue
        except Exception:
            logger.exception("The periodic task %s failed", chore)
