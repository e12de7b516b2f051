"""Requests wait their turn for Django. Sockets never do, so games under way come first."""

from functools import partial
from typing import Any

from django.db import connection

from pyramid_site.pages.queues import Queue, turn_away, view_at
from pyramid_site.patience import patience

QUERY_SECONDS = 3


class Admission:
    def __init__(self, application: Any) -> None:
        self._application = application
        # Few at a time, since each busy thread makes the sockets' loop wait longer for the interpreter.
        # On PostgreSQL a page often waits, so others can use the time.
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
        patience.set(QUERY_SECONDS)
        is_account_form = scope["method"] == "POST" and scope["path"].startswith("/accounts/")
        name = getattr(view_at(scope["path"]), "queue", "account forms" if is_account_form else "pages")
        if not await self.queues[name].serve(partial(self._application, scope, receive, send)):
            await turn_away(scope, send)
