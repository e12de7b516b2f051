"""Requests wait their turn for Django, so that a crowd or one greedy visitor cannot exhaust it."""

from functools import partial
from typing import Any, Protocol

from django.db import connection

from game.realtime.runtime import Runtime
from pyramid_site.page_process.link import LinkClosed
from pyramid_site.pages.handler import Request, Response
from pyramid_site.pages.queues import Queue, turn_away, view_at


class Answerer(Protocol):
    async def answer(self, request: Request) -> Response: ...


class Admission:
    def __init__(self, runtime: Runtime, handler: Answerer) -> None:
        self._runtime, self.handler = runtime, handler
        # On SQLite a page never waits, so more at once would only fight over the interpreter.
        at_once = 1 if connection.vendor == "sqlite" else 3
        self.queues = {
            "pages": Queue(at_once, longest=300, wait_seconds=5, turn_seconds=0.03 * at_once),
            # These requests mostly wait for another process, so the limit only has to protect the threads.
            "solver": Queue(at_once=16, longest=200, wait_seconds=30, turn_seconds=60),
            # A password's hash takes 100 MB, and allauth counts a sign-in as failed until it is checked.
            "account forms": Queue(at_once=3, longest=200, wait_seconds=30, turn_seconds=60),
            # A probe must be answered while the pages' queue is full.
            "probes": Queue(at_once=4, longest=50, wait_seconds=5, turn_seconds=0.1),
        }

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        is_account_form = scope["method"] == "POST" and scope["path"].startswith("/accounts/")
        name = getattr(view_at(scope["path"]), "queue", "account forms" if is_account_form else "pages")
        try:
            if not await self.queues[name].serve(partial(self._hand_over, scope, receive, send)):
                await turn_away(scope, send)
        except LinkClosed:
            await turn_away(scope, send, was_interrupted=True)

    async def _hand_over(self, scope: Any, receive: Any, send: Any) -> None:
        body = await _read_body(receive)
        if body is None:
            return
        response = await self.handler.answer(Request(scope, body, self._runtime.notices.current()))
        await send({"type": "http.response.start", "status": response.status, "headers": response.headers})
        await send({"type": "http.response.body", "body": response.body})


async def _read_body(receive: Any) -> bytes | None:
    """Returns the request's body, or None if the visitor left before sending all of it."""
    body = b""
    while (event := await receive())["type"] != "http.disconnect":
        body += bytes(event.get("body", b""))
        if not event.get("more_body"):
            return body
    return None
