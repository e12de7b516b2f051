"""What a request meets before Django: a deadline on its queries, and for the account forms a queue."""

import asyncio
from typing import Any

from django.template.loader import render_to_string

from pyramid_site.postgres import patience

QUERY_SECONDS = 3

# A password's hash takes 100 MB. Those who wait hold no thread and no database connection, and allauth,
# which counts a sign-in as failed until it is checked, has counted nothing against them.
FORMS_AT_ONCE = 3
LONGEST_QUEUE = 200
LONGEST_WAIT_SECONDS = 30


class Admission:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._turns = asyncio.Semaphore(FORMS_AT_ONCE)
        self._queued = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        patience.set(QUERY_SECONDS)
        if scope["method"] != "POST" or not scope["path"].startswith("/accounts/"):
            await self._application(scope, receive, send)
        elif await self._wait_for_turn():
            try:
                await self._application(scope, receive, send)
            finally:
                self._turns.release()
        else:
            headers = [(b"Content-Type", b"text/html; charset=utf-8"), (b"Retry-After", b"10")]
            await send({"type": "http.response.start", "status": 503, "headers": headers})
            await send({"type": "http.response.body", "body": render_to_string("503.html").encode()})

    async def _wait_for_turn(self) -> bool:
        if self._queued >= LONGEST_QUEUE:
            return False
        self._queued += 1
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                return await self._turns.acquire()
        except TimeoutError:
            return False
        finally:
            self._queued -= 1
