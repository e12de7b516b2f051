"""A thousand guests start together: in a cup, or in ten rooms of 100 on a release that has no cups."""

import asyncio
import datetime as dt
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import aiohttp
import uvloop

from benchmarks.crowd.measures import percentile_ms
from tests.harness.crowd import Client, Ledger, running
from tests.harness.cups import RoomRacer
from tests.harness.movable_clock import Clock
from tests.harness.site import Site
from tests.harness.stores import Postgres, Redis

ROOM_SIZE = 100
ARRIVING_AT_ONCE = 24
PATIENCE_SECONDS = 240
WATCHED_SECONDS = 15
TOKEN = "t" * 32


class Guest(RoomRacer):
    """Joins a room if it has no seat there, and notes when the round's first win is acked."""

    won_at: float | None = None
    has_asked = False

    async def hear(self, text: str) -> None:
        if text.startswith('{"type":"ack"') and '"won"' in text:
            self.won_at = self.won_at or time.monotonic()
        # Reading every frame of a large room would cost this process more than the server.
        is_known = self.room and self.room["you"]["seat"] and f'"phase":"{self.room["phase"]}"' in text[:40]
        if not (is_known and text.startswith('{"type":"room"')):
            await super().hear(text)
        if self.room and not self.room["you"]["seat"] and not self.has_asked:
            self.has_asked = True
            await self.send("join")


@contextmanager
def serving(folder: str | None, *, on_postgres: bool) -> Iterator[tuple[Any, Any]]:
    """Yields a server with stores of its own, and its clock."""
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory())
        clock = Clock(Path(data, "clock"))
        clock.move_to(clock.now().replace(hour=17, minute=50))
        site = Site(
            clock=clock,
            PYRAMID_DATA_DIR=data,
            PYRAMID_SOCKETS_PER_ADDRESS="0",
            PYTHONPATH=folder or "",
            DATABASE_URL=stack.enter_context(Postgres()).url() if on_postgres else "",
            REDIS_URL=stack.enter_context(Redis()).url if on_postgres else "",
        )
        site.folder = folder or site.folder  # type: ignore[assignment]
        yield stack.enter_context(site), clock


async def _open(
    browser: aiohttp.ClientSession, method: str, path: str, cookie: str
) -> aiohttp.ClientResponse:
    headers = {"Cookie": f"csrftoken={TOKEN}; {cookie}", "Accept": "text/html"}
    form = {"csrfmiddlewaretoken": TOKEN, "press": str(random.random())} if method == "POST" else None
    async with browser.request(method, path, headers=headers, data=form, allow_redirects=False) as response:
        await response.read()
        return response


async def _until(condition: Callable[[], object]) -> float:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return time.monotonic()


class Viewer(Client):
    path = "/ws/v1/live?guest=1"

    async def hear(self, text: str) -> None:
        pass


def measure(folder: str | None, count: int, *, on_postgres: bool, viewers: int = 0) -> dict[str, float]:
    """`folder` holds an earlier release, which races in rooms. Without it, this checkout holds a cup."""
    with serving(folder, on_postgres=on_postgres) as (site, clock):
        figures = uvloop.run(_measure(site, clock, count, viewers, is_cup=not folder))
        assert "Traceback" not in site.output, site.output
        return figures


async def _measure(site: Any, clock: Any, count: int, viewers: int, *, is_cup: bool) -> dict[str, float]:
    guests: list[Guest] = []
    turns, ledger, chance, rooms = asyncio.Semaphore(ARRIVING_AT_ONCE), Ledger(), random.Random(1), []

    async def arrive(browser: aiohttp.ClientSession, number: int, tasks: list[Any]) -> None:
        async with turns:
            cookie = f"racer=number{number}"
            if is_cup:
                await _open(browser, "GET", "/cup/", "")
                path = (await _open(browser, "POST", "/cup/", cookie)).headers["Location"]
            elif number < count // ROOM_SIZE:
                rooms.append(path := (await _open(browser, "POST", "/race/", cookie)).headers["Location"])
            else:
                path = rooms[number % len(rooms)]
            await _open(browser, "GET", path, cookie)
            guest = Guest(
                [site], ledger, cookie, f"{path.split('/')[-2]}?room=changes", chance.uniform(0.8, 1.2)
            )
            guests.append(guest)
            tasks.append(asyncio.create_task(guest.run()))
            await _until(lambda: guest.room and guest.room["you"]["seat"])

    async def deal(number: int, wait: dt.timedelta) -> None:
        if is_cup:
            clock.move_to(
                max(
                    clock.now(),
                    dt.datetime.fromtimestamp(guests[0].cup["round_starts_at"] / 1000, dt.UTC) - wait,
                )
            )
        else:
            await asyncio.gather(*(host.send("begin") for host in guests[: len(rooms)]))
        await _until(lambda: all(len(guest.dealt_at) == number for guest in guests))

    tasks: list[Any] = []
    jar, began = aiohttp.DummyCookieJar(), time.monotonic()
    async with aiohttp.ClientSession(site.url, cookie_jar=jar, raise_for_status=True) as browser:
        hosts = count // ROOM_SIZE
        for numbers in (range(hosts), range(hosts, count)):
            await asyncio.gather(*(arrive(browser, number, tasks) for number in numbers))
    figures = {"seating": time.monotonic() - began}
    await asyncio.sleep(3)

    await deal(1, dt.timedelta(seconds=9))
    dealt = [min(guest.dealt_at.values()) for guest in guests]
    figures["cards"] = 1000 * (max(dealt) - min(dealt))
    await _until(lambda: any(guest.won_at for guest in guests))
    heard = sum(guest.bytes_heard for guest in guests)
    await _until(lambda: all(guest.ended_at for guest in guests))
    figures["finish"] = (sum(guest.bytes_heard for guest in guests) - heard) / 1e6

    await deal(2, dt.timedelta(seconds=9))
    if is_cup and viewers:
        figures |= await _ack_p99_with_viewers(site, clock, ledger, viewers)
    else:
        await asyncio.sleep(6)
    for guest in guests:
        guest.line = ()
    cap_at = max(guest.room["round"]["cap_at"] for guest in guests)
    clock.move_to(dt.datetime.fromtimestamp(cap_at / 1000 - 5, dt.UTC))
    capped_at = time.monotonic() + 5
    figures["cap"] = await _until(lambda: all(len(guest.ended_at) == 2 for guest in guests)) - capped_at
    for task in tasks:
        task.cancel()
    assert not ledger.forgotten
    return figures


async def _ack_p99_with_viewers(site: Any, clock: Any, ledger: Any, count: int) -> dict[str, float]:
    """Measures one stretch of the round with no viewer, and the next with all of them."""

    async def ack_p99() -> float:
        ledger.ack_seconds.clear()
        await asyncio.sleep(WATCHED_SECONDS)
        return percentile_ms(ledger.ack_seconds, 0.99)

    await asyncio.sleep(2)
    unwatched = await ack_p99()
    clock.advance(seconds=15)  # The broadcast is 30 seconds late, and must have moves to show.
    async with running([Viewer(site, Ledger()) for _ in range(count)], arriving_over=4):
        await asyncio.sleep(7)
        return {"unwatched": unwatched, "watched": await ack_p99()}
