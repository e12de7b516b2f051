"""Makes requests. A costly visitor runs this in a process of its own, so it imports nothing of the site's."""

import asyncio
import itertools
import os
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

import aiohttp
import uvloop

# Wherever this stands in a path or a body, each request has a new word.
ANY_WORD = "ANYWORD"
CSRF_TOKEN = "t" * 32
PATIENCE_SECONDS = 60
SWITCHED, NO_ANSWER = 101, 0


class Request(NamedTuple):
    name: str
    method: Literal["GET", "POST", "SOCKET"]
    path: str
    session: str = ""
    body: str = ""


class Answer(NamedTuple):
    status: int
    body: bytes = b""  # as it was sent, which may be compressed


async def open_browser(url: str) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        url,
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"Accept-Encoding": "gzip", "Origin": url, "X-CSRFToken": CSRF_TOKEN},
        timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS),
        auto_decompress=False,
    )


async def ask(browser: aiohttp.ClientSession, request: Request) -> Answer:
    word = secrets.token_hex(6)
    path, body = request.path.replace(ANY_WORD, word), request.body.replace(ANY_WORD, word)
    headers = {"Cookie": f"csrftoken={CSRF_TOKEN}"}
    if request.session:
        headers["Cookie"] += f"; sessionid={request.session}"
    if body:
        is_json = body.startswith("{")
        headers["Content-Type"] = "application/json" if is_json else "application/x-www-form-urlencoded"
    try:
        if request.method == "SOCKET":
            return await _open_socket(browser, path, headers)
        asking = browser.request(
            request.method, path, data=body or None, headers=headers, allow_redirects=False
        )
        async with asking as response:
            return Answer(response.status, await response.read())
    except aiohttp.ClientError:
        return Answer(NO_ANSWER)


async def _open_socket(browser: aiohttp.ClientSession, path: str, headers: dict[str, str]) -> Answer:
    """Stays until a ping is answered, which comes after all that the server does for a new socket."""
    async with browser.ws_connect(path, headers=headers) as socket:
        await socket.send_json({"type": "ping"})
        async for message in socket:
            if str(message.data).startswith('{"type":"pong"'):
                return Answer(SWITCHED)
    return Answer(NO_ANSWER)


def give_way() -> None:
    """A real visitor has a computer of their own, so this one must not take the CPU from the server."""
    os.nice(5)


def repeat(url: str, requests: Sequence[Request], connections: int, seconds: float) -> Counter[int]:
    """Makes the requests in turn, as fast as they are answered. Returns how many got each status."""
    statuses: Counter[int] = Counter()
    turns, deadline = itertools.cycle(requests), time.monotonic() + seconds

    async def keep_asking(browser: aiohttp.ClientSession) -> None:
        while time.monotonic() < deadline:
            answer = await ask(browser, next(turns))
            statuses[answer.status] += 1

    async def visit() -> None:
        async with await open_browser(url) as browser:
            # Waiting for the last answers lets the server finish, before anything else is measured.
            with suppress(TimeoutError):
                await asyncio.gather(*(keep_asking(browser) for _ in range(connections)))

    uvloop.run(visit())
    return statuses
