"""What a visit costs, and how many can arrive at once."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import uvloop

from benchmarks.crowd.measures import cpu_seconds, percentile_ms
from benchmarks.crowd.stage import Stage
from benchmarks.crowd.visits import Arrival, Visit, fetch, open_browser
from tests.harness.chromium import chromium
from tests.harness.crowd import Ledger, running

RACERS = 200
RUSH_SECONDS = 10
CARDS_LIMIT_MS = 2000
ACK_LIMIT_TIMES = 3
CONNECTIONS = 8
COSTED_ARRIVALS = 200


@dataclass(frozen=True)
class Server:
    """One checkout, with the visits that its own pages make."""

    start: Callable[[], Any]
    guest: Visit
    player: Visit

    @classmethod
    def observe(cls, stage: Stage, start: Callable[[], Any]) -> "Server":
        stage.clear()
        with start() as site:
            sessions = ("", stage.players[0][1])
            with chromium() as browser:
                return cls(start, *(Visit.observe(browser, site, session) for session in sessions))


@dataclass(frozen=True)
class Rush:
    arrivals: int
    failed: int
    cards_p99_ms: float
    ack_p99_ms: float
    usual_ack_p99_ms: float

    @property
    def holds(self) -> bool:
        is_quick = self.cards_p99_ms <= CARDS_LIMIT_MS
        return not self.failed and is_quick and self.ack_p99_ms <= ACK_LIMIT_TIMES * self.usual_ack_p99_ms

    def __str__(self) -> str:
        return (
            f"{self.arrivals:5} arrivals {'held' if self.holds else 'NOT held'}: {self.failed} failed, "
            f"cards p99 {self.cards_p99_ms:.0f} ms, "
            f"racers' ack p99 {self.ack_p99_ms:.0f} ms against {self.usual_ack_p99_ms:.0f}"
        )


def _crowd(stage: Stage, server: Server, site: Any, ledger: Ledger, size: int, first: int) -> list[Arrival]:
    """Half are visitors and half are players. Half of each have been here before."""
    crowd = []
    for number in range(size):
        session = stage.players[first + number // 2][1] if number % 2 else ""
        visit = server.player if session else server.guest
        crowd.append(Arrival(site, ledger, session, visit.with_warm_cache() if number % 4 > 1 else visit))
    return crowd


def rush(stage: Stage, server: Server, arrivals: int) -> Rush:

    async def arrive(site: Any) -> Rush:
        usual, newcomers = Ledger(), Ledger()
        racers = stage.racers(site, usual, RACERS)
        crowd = _crowd(stage, server, site, newcomers, arrivals, first=RACERS)
        async with running(racers, arriving_over=2):
            await _warm_up(site, server, stage.players[0][1])
            await asyncio.sleep(3)
            usual.ack_seconds.clear()
            await asyncio.sleep(RUSH_SECONDS)
            usual_ms = percentile_ms(usual.ack_seconds, 0.99)
            usual.ack_seconds.clear()
            async with running(crowd, arriving_over=RUSH_SECONDS):
                await asyncio.sleep(RUSH_SECONDS + CARDS_LIMIT_MS / 1000)
        waits = [each.wait_seconds for each in crowd if each.wait_seconds is not None]
        faults = sum(ledger.errors.total() + ledger.reconnects for ledger in (usual, newcomers))
        ack_ms = percentile_ms(usual.ack_seconds, 0.99)
        return Rush(arrivals, arrivals - len(waits) + faults, percentile_ms(waits, 0.99), ack_ms, usual_ms)

    stage.scatter(RACERS, with_history=RACERS + arrivals // 2)
    with server.start() as site:
        return uvloop.run(arrive(site))


async def _warm_up(site: Any, server: Server, session: str) -> None:
    """No server meets midnight in its first second."""
    async with open_browser(site, session) as browser:
        for path in ("/", *server.player.files, *server.player.calls, *server.player.stored):
            await fetch(browser, path)


def costs(stage: Stage, server: Server, seconds: float) -> dict[str, float]:
    """Pages a second, the CPU for one arrival, and the weight of a first visit."""

    async def measure(site: Any) -> dict[str, float]:
        sessions = [session for _, session in stage.players[:RACERS]]
        players = [{"Cookie": f"sessionid={session}"} for session in sessions]
        await _warm_up(site, server, sessions[0])
        return {
            "guest": await rate(site, ["/"], [{}], seconds),
            "player": await rate(site, ["/"], players, seconds),
            "personal": await rate(site, ["/", *personal], players, seconds),
            "arrival": await _arrival_ms(stage, server, site),
            "weight": await _kilobytes(site, ["/", *server.guest.files, *server.guest.calls]),
        }

    # A call that a visitor makes too is personal only if the page sends the player's cookie with it.
    personal = [path for path in server.player.calls if path not in server.player.as_a_visitor]
    stage.scatter(0, with_history=RACERS)
    with server.start() as site:
        return uvloop.run(measure(site))


async def rate(site: Any, paths: list[str], readers: Sequence[dict[str, str]], seconds: float) -> float:
    """Returns how many times a second the paths are fetched. Each reader is a set of headers."""

    async def ask() -> None:
        while time.monotonic() < began + seconds:
            headers = readers[next(asked) % len(readers)]
            for path in paths:
                await fetch(browser, path, **headers)

    asked, began = count(), time.monotonic()
    async with open_browser(site, connections=CONNECTIONS) as browser:
        await asyncio.gather(*(ask() for _ in range(CONNECTIONS)))
    return next(asked) / (time.monotonic() - began)


async def _arrival_ms(stage: Stage, server: Server, site: Any) -> float:
    """Each stops when it has its cards."""
    crowd = _crowd(stage, server, site, Ledger(), COSTED_ARRIVALS, first=0)
    for arrival in crowd:
        arrival.visit = replace(arrival.visit, stored=[])
        arrival.stays = False
    cpu = cpu_seconds(site)
    await asyncio.gather(*(each.run(delay=number / 50) for number, each in enumerate(crowd)))
    assert all(each.wait_seconds for each in crowd)
    return 1000 * (cpu_seconds(site) - cpu) / len(crowd)


async def _kilobytes(site: Any, paths: list[str]) -> float:
    async with open_browser(site) as browser:
        return sum([await fetch(browser, path) for path in paths]) / 1000
