"""Bounded queues in which requests wait without a thread or a database connection."""

import asyncio
import json
import random
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any
from weakref import WeakValueDictionary

from django.template.loader import render_to_string
from django.urls import Resolver404, resolve
from django.utils import translation
from django.utils.translation import gettext as _

from game import languages

# This stops one visitor from filling a queue's head, or taking all the threads or database connections.
AT_ONCE_FROM_ONE_NETWORK = 4
RETRY_SECONDS = (3, 9)
_HTML = b"text/html; charset=utf-8"

# The current request's network. It is not in the scope, since a shared page is made without an IP address.
visitors_network: ContextVar[str] = ContextVar("visitors_network", default="unknown")


class Queue:
    """A queue of requests in which networks take turns.

    A request that outlasts its turn lets the next one in, but still counts against its own network.
    """

    def __init__(self, at_once: int, longest: int, wait_seconds: float, turn_seconds: float) -> None:
        self._turns, self.waiting = asyncio.Semaphore(at_once), 0
        self._longest, self._wait_seconds, self._turn_seconds = longest, wait_seconds, turn_seconds
        self._networks: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def serve(self, answer: Callable[[], Awaitable[None]]) -> bool:
        """Waits for a turn, and then runs `answer`.

        Returns False if the queue is full or the wait too long.
        """
        own = self._networks.setdefault(visitors_network.get(), asyncio.Semaphore(AT_ONCE_FROM_ONE_NETWORK))
        # The second half of the queue is kept for networks that have little in it.
        if self.waiting >= self._longest * (1 if own.locked() else 2):
            return False
        async with AsyncExitStack() as until_answered:
            async with AsyncExitStack() as turn:
                self.waiting += 1
                try:
                    async with asyncio.timeout(self._wait_seconds):
                        await until_answered.enter_async_context(own)
                        await turn.enter_async_context(self._turns)
                except TimeoutError:
                    return False
                finally:
                    self.waiting -= 1
                answering = asyncio.ensure_future(answer())
                await asyncio.wait([answering], timeout=self._turn_seconds)
            await answering
        return True


@lru_cache(maxsize=256)
def view_at(path: str) -> Any:
    """Returns the view, for what it declares about how it is served. None if there is no such page."""
    try:
        return resolve(path).func
    except Resolver404:
        return None


async def turn_away(scope: Any, send: Any, *, was_interrupted: bool = False) -> None:
    """Answers 503 to a request that got no turn, or that was interrupted by the loss of the page process."""
    seconds = random.randint(*RETRY_SECONDS)  # The jitter spreads out the retries.
    language = languages.of_scope(scope)
    if scope["path"].startswith(("/api/", "/play/", "/healthz")):
        kind, body = b"application/json", _busy_refusal(language)
    elif was_interrupted:
        # This page does not retry by itself, in case it is what brought the process down.
        kind, body = _HTML, _busy_page(language, None, was_interrupted=True)
    else:
        retry_seconds = seconds if scope["method"] == "GET" else None
        kind, body = _HTML, _busy_page(language, retry_seconds)
    headers = [(b"Content-Type", kind), (b"Retry-After", b"%d" % seconds), (b"Cache-Control", b"no-store")]
    await send({"type": "http.response.start", "status": 503, "headers": headers})
    await send({"type": "http.response.body", "body": body})


@cache
def _busy_refusal(language: str) -> bytes:
    with translation.override(language):
        message = _("The site is busy. Try again in a moment.")
    return json.dumps({"type": "error", "code": "unavailable", "message": message}).encode()


@cache
def _busy_page(language: str, retry_seconds: int | None, was_interrupted: bool = False) -> bytes:
    context = {"retry_seconds": retry_seconds, "was_interrupted": was_interrupted}
    with translation.override(language):
        return render_to_string("busy.html", context).encode()
