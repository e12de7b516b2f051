"""What a browser asks of a server, as Chromium is seen to ask it, and clients that do the same."""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from typing import Any, Self
from urllib.parse import urlsplit

import aiohttp
from playwright.sync_api import Browser, Request, WebSocket

from tests.harness.crowd import Ledger, Racer
from tests.vectors import WINNING_LINE

BROWSERS_CONNECTIONS = 6
PATIENCE_SECONDS = 20
THINKING_MS = 3000


@dataclass
class Visit:
    """All that comes between the home page and the cards, and what a service worker then stores."""

    files: list[str] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)
    as_a_visitor: list[str] = field(default_factory=list)  # Calls that are made without the cookie.
    stored: list[str] = field(default_factory=list)
    sockets: list[str] = field(default_factory=list)
    before_start: list[str] = field(default_factory=list)  # Messages on the socket that plays.

    @classmethod
    def observe(cls, browser: Browser, site: Any, session: str) -> Self:
        def note_request(request: Request) -> None:
            if request.url.startswith(site.url) and (path := request.url.removeprefix(site.url)) != "/":
                for_the_page = visit.files if path.startswith("/static/") else visit.calls
                (visit.stored if request.service_worker else for_the_page).append(path)
                requests.append(request)

        def note_socket(socket: WebSocket) -> None:
            visit.sockets.append(socket.url.split(urlsplit(site.url).netloc)[1])
            if "/play" in socket.url:
                socket.on("framesent", lambda text: sent.append(str(text)))

        visit = cls()
        sent: list[str] = []
        requests: list[Request] = []
        with browser.new_context(viewport={"width": 360, "height": 640}) as context:
            context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}] * bool(session))
            page = context.new_page()
            context.on("request", note_request)
            page.on("websocket", note_socket)
            page.goto(site.url)
            page.wait_for_timeout(THINKING_MS)
            page.click('[data-cover="start"] [data-action="start"]')
            page.wait_for_selector("[data-card]")
            page.wait_for_load_state("networkidle")
            visit.as_a_visitor = [
                each.url.removeprefix(site.url)
                for each in requests
                if each.url.removeprefix(site.url) in visit.calls and not each.header_value("cookie")
            ]
        visit.files = list(dict.fromkeys(visit.files))
        visit.stored = [path for path in dict.fromkeys(visit.stored) if path not in visit.files]
        visit.before_start = sent[: [json.loads(text)["type"] for text in sent].index("start")]
        return visit

    @property
    def play_socket(self) -> str:
        return next(path for path in self.sockets if "/play" in path)

    def with_warm_cache(self) -> Self:
        """A browser still asks whether its worker has changed."""
        return replace(self, files=[], stored=[path for path in self.stored if "worker" in path])


def open_browser(
    site: Any, session: str = "", connections: int = BROWSERS_CONNECTIONS
) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        site.url,
        connector=aiohttp.TCPConnector(limit=connections),
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"Accept-Encoding": "gzip"} | ({"Cookie": f"sessionid={session}"} if session else {}),
        timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS),
        auto_decompress=False,
        raise_for_status=True,
    )


async def fetch(browser: aiohttp.ClientSession, path: str, **headers: str) -> int:
    async with browser.get(path, headers=headers) as response:
        return len(await response.read())


class Arrival(Racer):
    """Loads the page, presses Start at once, and plays on."""

    stays = True

    def __init__(self, site: Any, ledger: Ledger, session: str, visit: Visit) -> None:
        super().__init__(site, ledger, session, "", WINNING_LINE)
        self.visit, self.path = visit, visit.play_socket
        self.wait_seconds: float | None = None
        self._dealt = asyncio.Event()

    async def run(self, delay: float = 0) -> None:
        await asyncio.sleep(delay)
        began = time.monotonic()
        async with AsyncExitStack() as opened:
            browser = await opened.enter_async_context(open_browser(self.site, self.session))
            try:
                await fetch(browser, "/")
                await asyncio.gather(*(fetch(browser, path) for path in self.visit.files))
                playing = asyncio.create_task(super().run())
                opened.callback(playing.cancel)
                others = [self._watch(browser, path) for path in self.visit.sockets if path != self.path]
                calls = [
                    fetch(browser, path, **({"Cookie": ""} if path in self.visit.as_a_visitor else {}))
                    for path in self.visit.calls
                ]
                await asyncio.gather(*others, *calls, self._dealt.wait())
                self.wait_seconds = time.monotonic() - began
                for path in self.visit.stored:
                    await fetch(browser, path, Cookie="")
            except (aiohttp.ClientError, TimeoutError):
                self.wait_seconds = None
                return
            if self.stays:
                await playing

    async def _watch(self, browser: aiohttp.ClientSession, path: str) -> None:
        async with browser.ws_connect(path, origin=self.site.url):
            await self._dealt.wait()

    async def speak(self) -> None:
        assert self.socket
        for text in self.visit.before_start:
            await self.socket.send(text)
        await super().speak()

    async def hear(self, text: str) -> None:
        await super().hear(text)
        if self.has_cards:
            self._dealt.set()
