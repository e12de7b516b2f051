"""Requests wait their turn for Django in bounded queues. Sockets never do, so games under way come first."""

import asyncio
import json
import random
from functools import cache
from typing import Any

from django.db import connection
from django.template.loader import render_to_string

from pyramid_site.postgres import patience

QUERY_SECONDS = 3
RETRY_SECONDS = (3, 9)


class Queue:
    """Those who wait hold no thread and no database connection. A turn that lasts too long stops counting."""

    def __init__(self, at_once: int, longest: int, wait_seconds: float, turn_seconds: float) -> None:
        self._turns, self._queued = asyncio.Semaphore(at_once), 0
        self._longest, self._wait_seconds, self._turn_seconds = longest, wait_seconds, turn_seconds

    async def serve(self, application: Any, *request: Any) -> bool:
        """False if the request got no turn."""
        if not await self._wait_for_turn():
            return False
        answering = asyncio.ensure_future(application(*request))
        try:
            await asyncio.wait([answering], timeout=self._turn_seconds)
        finally:
            self._turns.release()
        await answering
        return True

    async def _wait_for_turn(self) -> bool:
        if self._queued >= self._longest:
            return False
        self._queued += 1
        try:
            async with asyncio.timeout(self._wait_seconds):
                return await self._turns.acquire()
        except TimeoutError:
            return False
        finally:
            self._queued -= 1


class Admission:
    def __init__(self, application: Any) -> None:
        self._application = application
        # Few at a time, since each busy thread makes the sockets' loop wait longer for the interpreter.
        # On PostgreSQL a page often waits, so others can use the time.
        at_once = 1 if connection.vendor == "sqlite" else 3
        self.pages = Queue(at_once, longest=300, wait_seconds=5, turn_seconds=0.03 * at_once)
        # A password's hash takes 100 MB, and allauth counts a sign-in as failed until it is checked.
        self.account_forms = Queue(at_once=3, longest=200, wait_seconds=30, turn_seconds=60)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        patience.set(QUERY_SECONDS)
        is_account_form = scope["method"] == "POST" and scope["path"].startswith("/accounts/")
        if scope["path"] in ("/healthz", "/metrics"):
            await self._application(scope, receive, send)
        elif not await (self.account_forms if is_account_form else self.pages).serve(
            self._application, scope, receive, send
        ):
            await _turn_away(scope, send)


async def _turn_away(scope: Any, send: Any) -> None:
    seconds = random.randint(*RETRY_SECONDS)  # So that those who came together come back apart.
    if scope["path"].startswith(("/api/", "/play/")):
        refusal = {
            "type": "error",
            "code": "unavailable",
            "message": "The site is busy. Try again in a moment.",
        }
        kind, body = b"application/json", json.dumps(refusal).encode()
    else:
        kind, body = b"text/html; charset=utf-8", _busy_page(seconds if scope["method"] == "GET" else None)
    headers = [(b"Content-Type", kind), (b"Retry-After", b"%d" % seconds), (b"Cache-Control", b"no-store")]
    await send({"type": "http.response.start", "status": 503, "headers": headers})
    await send({"type": "http.response.body", "body": body})


@cache
def _busy_page(retry_seconds: int | None) -> bytes:
    return render_to_string("busy.html", {"retry_seconds": retry_seconds}).encode()
