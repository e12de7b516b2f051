"""Answers that are the same for everyone are made once, and then sent from memory.

Each is made from a request that holds only its cache key: no cookie and no address. So nothing of one
visitor's can reach another.
"""

import asyncio
import re
from typing import Any, NamedTuple, TypeAlias

from async_lru import alru_cache
from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.utils import timezone

from game.refusal import Refusal
from game.services.visitors import GUEST_COOKIE

Events: TypeAlias = list[dict[str, Any]]


class Rule(NamedTuple):
    paths: re.Pattern[str]
    times_a_second: int  # A whole number, so that no answer outlasts midnight.
    for_guests_alone: bool = True
    follows_the_boards: bool = False


RULES = (
    Rule(re.compile(r"/(deal/|learn/|how-to-play/|offline/)?"), 1),
    Rule(
        re.compile(r"/(embed/pyramid-solitaire|service-worker\.js|manifest\.json)"), 1, for_guests_alone=False
    ),
    Rule(re.compile(r"/api/v1/daily/[^/]+"), 10, for_guests_alone=False, follows_the_boards=True),
    Rule(re.compile(r"/api/v1/daily/[^/]+/ghosts"), 1, follows_the_boards=True),
)
LONGEST_QUERY = 400
_KEPT_HEADERS = (b"host", b"x-forwarded-proto")
_PERSONAL = re.compile(
    rf"(?:^|;)\s*(?:{settings.SESSION_COOKIE_NAME}|{CookieStorage.cookie_name}|{GUEST_COOKIE})\s*=".encode()
)


class Question(NamedTuple):
    path: str
    query: bytes
    headers: tuple[tuple[bytes, bytes], ...]


class Sharing:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._state: dict[str, Any] = {}
        self._file = alru_cache(maxsize=512)(self._ask)
        self._page = alru_cache(maxsize=128)(self._ask)

    def forget(self) -> None:
        self._page.cache_clear()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._state = scope["state"]
        if scope["method"] == "GET" and (events := await self._shared_answer(scope)):
            for event in events:
                await send(dict(event))
        else:
            await self._application(scope, receive, send)

    async def _shared_answer(self, scope: Any) -> Events | None:
        path, query, headers = scope["path"], scope["query_string"], scope["headers"]
        takes_gzip = any(name == b"accept-encoding" and b"gzip" in value for name, value in headers)
        kept = [(b"accept-encoding", b"gzip")] * takes_gzip + [
            each for each in headers if each[0] in _KEPT_HEADERS
        ]
        if path.startswith(settings.STATIC_URL):
            is_whole = not any(name == b"range" or name.startswith(b"if-") for name, _ in headers)
            return (
                await self._static_file(Question(path, b"", tuple(kept)))
                if is_whole and not settings.DEBUG
                else None
            )
        rule = next((rule for rule in RULES if rule.paths.fullmatch(path)), None)
        if not rule or len(query) > LONGEST_QUERY:
            return None
        if rule.for_guests_alone and any(
            name == b"cookie" and _PERSONAL.search(value) for name, value in headers
        ):
            return None
        try:
            revision = await self._state["boards_revision"]() if rule.follows_the_boards else None
        except Refusal:
            return None
        moment = int(timezone.now().timestamp() * rule.times_a_second)
        return await self._page(Question(path, query, tuple(kept)), moment, revision)

    async def _static_file(self, question: Question) -> Events:
        events = await self._file(question)
        if events[0]["status"] != 200:
            self._file.cache_invalidate(question)
        return events

    async def _ask(self, question: Question, *_version: object) -> Events:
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
