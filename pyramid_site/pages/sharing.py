"""Answers that are the same for everyone are made once, and then sent from memory.

Each is made from a request that holds only its cache key: its language, but no cookie or IP address. So
nothing of one visitor's can reach another.
"""

import asyncio
import re
from typing import Any, NamedTuple, TypeAlias

from async_lru import alru_cache
from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.utils import timezone

from accounts import guests
from game import languages
from game.refusal import Refusal
from game.services.networks import network_of
from game.spare_time import SLICE_SECONDS, spare_time
from game.views.shared.serving import Shared, live_site
from pyramid_site.pages.queues import Queue, turn_away, view_at, visitors_network

Events: TypeAlias = list[dict[str, Any]]

# About what Daphne spends on reading any request and sending its answer.
REQUEST_SECONDS = 0.0004
KILOBYTE_SECONDS = 0.00001
LONGEST_QUERY = 400
_KEPT_HEADERS = (b"host", b"x-forwarded-proto")
_PERSONAL = re.compile(
    rf"(?:^|;)\s*({settings.SESSION_COOKIE_NAME}|{CookieStorage.cookie_name}|{guests.COOKIE})\s*=".encode()
)


# It tells the view that some player is asking. This secret never leaves the process, so no guest has it.
_NOBODYS_COOKIE = (b"cookie", f"{guests.COOKIE}={guests.new_secret()}".encode())


class Question(NamedTuple):
    path: str
    query: bytes
    headers: tuple[tuple[bytes, bytes], ...]


class Sharing:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._state: dict[str, Any] = {}
        self._file = alru_cache(maxsize=512)(self._make_answer)
        self._page = alru_cache(maxsize=256)(self._make_answer)
        self._arrivals = Queue(at_once=1, longest=2000, wait_seconds=10, turn_seconds=1)

    def forget(self) -> None:
        self._page.cache_clear()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._state = scope["state"]
        visitors_network.set(network_of(scope["client"][0] if scope.get("client") else ""))
        if not await self._wait_for_spare_time(scope):
            await turn_away(scope, send)
        elif scope["method"] == "GET" and (events := await self._shared_answer(scope)):
            for event in events:
                await send(dict(event))
        else:
            await self._application(scope, receive, send)

    async def _wait_for_spare_time(self, scope: Any) -> bool:
        """Delays a request while games need the CPU, and returns False if it got no turn.

        Even answers from memory would hold up the games, if there were enough of them.
        """
        kilobytes = int(dict(scope["headers"]).get(b"content-length", 0)) / 1024

        async def pay() -> None:
            spare_time.spend(REQUEST_SECONDS + min(kilobytes, 256) * KILOBYTE_SECONDS)

        if self._arrivals.waiting or spare_time.rest_seconds > SLICE_SECONDS:
            return await self._arrivals.serve(pay)
        await pay()
        return True

    async def _shared_answer(self, scope: Any) -> Events | None:
        path, query, headers = scope["path"], scope["query_string"], scope["headers"]
        takes_gzip = any(name == b"accept-encoding" and b"gzip" in value for name, value in headers)
        kept = [each for each in headers if each[0] in _KEPT_HEADERS]
        if takes_gzip:
            kept.append((b"accept-encoding", b"gzip"))
        if path.startswith(settings.STATIC_URL):
            is_whole = not any(name == b"range" or name.startswith(b"if-") for name, _ in headers)
            is_kept = is_whole and not settings.DEBUG
            return await self._static_file(Question(path, b"", tuple(kept))) if is_kept else None
        rule: Shared | None = getattr(view_at(path), "shared", None)
        if not rule or len(query) > LONGEST_QUERY:
            return None
        kept.append((b"accept-language", languages.of_scope(scope).encode()))
        cookies = {
            found for name, value in headers if name == b"cookie" for found in _PERSONAL.findall(value)
        }
        if cookies and not rule.also_for_players:
            if not rule.own_part_later or CookieStorage.cookie_name.encode() in cookies:
                return None
            kept.append(_NOBODYS_COOKIE)
        try:
            revision = await live_site(scope).leaderboards_revision() if rule.follows_leaderboards else None
        except Refusal:
            return None
        moment = int(timezone.now().timestamp() * rule.times_a_second)
        return await self._page(Question(path, query, tuple(kept)), moment, revision)

    async def _static_file(self, question: Question) -> Events:
        events = await self._file(question)
        if events[0]["status"] != 200:
            self._file.cache_invalidate(question)
        return events

    async def _make_answer(self, question: Question, *_version: object) -> Events:
        scope: dict[str, Any] = {"type": "http", "method": "GET", "http_version": "1.1", "state": self._state}
        scope |= {"path": question.path, "query_string": question.query, "headers": list(question.headers)}
        incoming: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request"})
        events: Events = []

        async def keep(event: dict[str, Any]) -> None:
            events.append(event)

        await self._application(scope, incoming.get, keep)
        start, *parts = events
        headers = [(name, value) for name, value in start["headers"] if name.lower() != b"set-cookie"]
        body = b"".join(part.get("body", b"") for part in parts)
        return [start | {"headers": headers}, {"type": "http.response.body", "body": body}]
