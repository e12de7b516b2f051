"""Work that runs beside the sockets on the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from typing import Any

from game.realtime.database import Unavailable

logger = logging.getLogger(__name__)

# The loop keeps only weak references to its tasks.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # An empty context, or the task would keep the request or socket that happened to start it.
    task = asyncio.create_task(work, context=Context())
    _running.add(task)
    task.add_done_callback(_report)
    return task


def _report(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)


async def every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    """Repeats a chore for the life of the process, whatever happens to one round."""
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Unavailable:
            continue
        except Exception:
            logger.exception("The chore %s failed", chore)
