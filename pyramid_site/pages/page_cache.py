"""Answers that are the same for everyone are made once, and then sent from memory.

Each is made from a request that holds only its cache key: its language, but no cookie or IP address. So
nothing of one visitor's can reach another.
"""

import asyncio
import re
from http import HTTPStatus
from typing import Any, NamedTuple, TypeAlias

from async_lru import alru_cache
from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.utils import timezone

from accounts import guests
from game import languages
from game.realtime.runtime import Runtime
from game.refusal import Refusal
from game.services.networks import network_of
from game.views.shared.serving import Shared
from pyramid_site.pages.queues import view_at, visitors_network

Events: TypeAlias = list[dict[str, Any]]

LONGEST_QUERY = 400
_KEPT_HEADERS = (b"host", b"x-forwarded-proto")
_PERSONAL = re.compile(
    rf"(?:^|;)\s*({settings.SESSION_COOKIE_NAME}|{CookieStorage.cookie_name}|{guests.COOKIE})\s*=".encode()
)


# It tells the view that some player is asking. This secret never leaves the server, so no guest has it.
_NOBODYS_COOKIE = (b"cookie", f"{guests.COOKIE}={guests.new_secret()}".encode())


class CacheKey(NamedTuple):
    path: str
    query: bytes
    headers: tuple[tuple[bytes, bytes], ...]
    # A page is made again when either of these changes. A static file has its version in its path.
    moment: int | None = None
    revision: int | None = None


class PageCache:
    def __init__(self, runtime: Runtime, application: Any) -> None:
        self._runtime, self._application = runtime, application
        self._files = alru_cache(maxsize=512)(self._make_answer)
        self._pages = alru_cache(maxsize=256)(self._make_answer)

    def forget(self) -> None:
        self._pages.cache_clear()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        visitors_network.set(network_of(scope["client"][0] if scope.get("client") else ""))
        if scope["method"] == "GET" and (events := await self._shared_answer(scope)):
            for event in events:
                await send(dict(event))
        else:
            await self._application(scope, receive, send)

    async def _shared_answer(self, scope: Any) -> Events | None:
        if scope["path"].startswith(settings.STATIC_URL):
            cache, key, not_kept_from = self._files, _file_key(scope), HTTPStatus.MULTIPLE_CHOICES
        else:
            cache, key, not_kept_from = (
                self._pages,
                await self._page_key(scope),
                HTTPStatus.INTERNAL_SERVER_ERROR,
            )
        if not key:
            return None
        events = await cache(key)
        if events[0]["status"] >= not_kept_from:
            cache.cache_invalidate(key)
        # Where a player is sent may depend on who they are, and on what they did a moment ago.
        if events[0]["status"] == HTTPStatus.FOUND and _NOBODYS_COOKIE in key.headers:
            return None
        return events

    async def _page_key(self, scope: Any) -> CacheKey | None:
        """Returns the key of a shared page, or None if this request needs an answer of its own."""
        rule: Shared | None = getattr(view_at(scope["path"]), "shared", None)
        if not rule:
            return None
        query = rule.part_read(scope["query_string"].decode("latin-1")).encode("latin-1")
        if len(query) > LONGEST_QUERY:
            return None
        kept = [*_headers_to_keep(scope), (b"accept-language", languages.of_scope(scope).encode())]
        cookies = set()
        for name, value in scope["headers"]:
            if name == b"cookie":
                cookies.update(_PERSONAL.findall(value))
        if cookies and not rule.also_for_players:
            # An account whose browser also holds a guest may have to be asked which of them is here.
            if not rule.own_part_later or len(cookies) > 1 or CookieStorage.cookie_name.encode() in cookies:
                return None
            kept.append(_NOBODYS_COOKIE)
        try:
            revision = await self._runtime.days.boards_revision() if rule.follows_leaderboards else None
        except Refusal:
            return None
        moment = int(timezone.now().timestamp() * rule.times_a_second)
        return CacheKey(scope["path"], query, tuple(kept), moment, revision)

    async def _make_answer(self, key: CacheKey) -> Events:
        scope: dict[str, Any] = {"type": "http", "method": "GET", "http_version": "1.1"}
        scope |= {"path": key.path, "query_string": key.query, "headers": list(key.headers)}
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


def _file_key(scope: Any) -> CacheKey | None:
    is_whole = not any(name == b"range" or name.startswith(b"if-") for name, _ in scope["headers"])
    if settings.DEBUG or not is_whole:
        return None
    return CacheKey(scope["path"], b"", tuple(_headers_to_keep(scope)))


def _headers_to_keep(scope: Any) -> list[tuple[bytes, bytes]]:
    kept = [each for each in scope["headers"] if each[0] in _KEPT_HEADERS]
    if any(name == b"accept-encoding" and b"gzip" in value for name, value in scope["headers"]):
        kept.append((b"accept-encoding", b"gzip"))
    return kept
