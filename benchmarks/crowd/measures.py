"""The measurements. Each is bounded in clients and in time."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import psutil
import uvloop

from benchmarks.crowd.stage import Stage
from tests.harness import nuisances
from tests.harness.crowd import Client, Ledger, Watcher, running

ACK_LIMIT_MS = 100
STANDINGS_LIMIT_MS = 1000
WATCHERS = 20
ARRIVALS_A_SECOND = 100
SETTLING_SECONDS = 30
IDLE_SOCKETS = 2000


def percentile_ms(seconds: Sequence[float], share: float) -> float:
    return 1000 * sorted(seconds)[min(len(seconds) - 1, int(share * len(seconds)))] if seconds else 0


def _processes(server: Any) -> list[psutil.Process]:
    first = psutil.Process(server.process.pid)
    return [first, *first.children(recursive=True)]


def cpu_seconds(server: Any) -> float:
    """Returns the CPU time of all of the server's processes, those that have ended included."""
    total = 0.0
    for process in _processes(server):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


class CpuClock:
    """The CPU time of the processes that a server has now. It is fine enough to time a single request."""

    def __init__(self, server: Any) -> None:
        # This is Linux's `clock_getcpuclockid`, which Python does not offer.
        self._latest = {~process.pid << 3 | 2: 0.0 for process in _processes(server)}

    def seconds(self) -> float:
        for clock in self._latest:
            with suppress(OSError):  # The process has ended.
                self._latest[clock] = time.clock_gettime(clock)
        return sum(self._latest.values())


def memory_kb(server: Any) -> float:
    """Returns the proportional set size of all its processes, in which a page that they share counts once."""
    total = 0
    for process in _processes(server):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1000


@asynccontextmanager
async def at_play(clients: list[Any]) -> AsyncIterator[None]:
    """Enters once the clients have arrived and settled. `midnight.rush` measures a crowd that is arriving."""
    arrival = max(1, len(clients) / ARRIVALS_A_SECOND)
    async with running(clients, arrival):
        await asyncio.sleep(arrival)
        for _ in range(SETTLING_SECONDS):
            if all(client.has_arrived for client in clients):
                break
            await asyncio.sleep(1)
        await asyncio.sleep(3)
        yield


@dataclass(frozen=True)
class Load:
    racers: int
    moves_a_second: float
    ack_p50_ms: float
    ack_p99_ms: float
    standings_p99_ms: float
    cpu_us_a_move: float
    bytes_a_racer: float  # each second
    kb_a_socket: float
    wins: int
    restarts: int
    faults: int

    @property
    def holds(self) -> bool:
        keeps_up = self.moves_a_second > 0.9 * self.racers and not self.faults
        return keeps_up and self.ack_p99_ms < ACK_LIMIT_MS and self.standings_p99_ms < STANDINGS_LIMIT_MS

    def __str__(self) -> str:
        return (
            f"{self.racers:5} racers {'held' if self.holds else 'NOT held'}: "
            f"{self.moves_a_second:.0f} moves/s, "
            f"ack p50 {self.ack_p50_ms:.0f} ms, p99 {self.ack_p99_ms:.0f} ms, "
            f"standings p99 {self.standings_p99_ms:.0f} ms, {self.cpu_us_a_move:.0f} µs CPU a move, "
            f"{self.kb_a_socket:.0f} KB a socket, "
            f"{self.wins} wins, {self.restarts} restarts, {self.faults} faults"
        )


async def _measure(
    server: Any,
    ledger: Ledger,
    clients: list[Any],
    racers: int,
    seconds: float,
    meanwhile: Callable[[], object] = lambda: None,
) -> Load:
    idle_kb = memory_kb(server)
    async with at_play(clients):
        ledger.ack_seconds.clear()
        ledger.standings_seconds.clear()
        wins, restarts, cpu = len(ledger.wins), ledger.restarts, cpu_seconds(server)
        heard = sum(client.bytes_heard for client in clients[:racers])
        meanwhile()
        await asyncio.sleep(seconds)
        moves = max(1, len(ledger.ack_seconds))
        return Load(
            racers,
            moves / seconds,
            percentile_ms(ledger.ack_seconds, 0.5),
            percentile_ms(ledger.ack_seconds, 0.99),
            percentile_ms(ledger.standings_seconds, 0.99),
            1e6 * (cpu_seconds(server) - cpu) / moves,
            (sum(client.bytes_heard for client in clients[:racers]) - heard) / racers / seconds,
            (memory_kb(server) - idle_kb) / len(clients),
            len(ledger.wins) - wins,
            ledger.restarts - restarts,
            sum(not client.has_arrived for client in clients) + ledger.faults,
        )


def steady(
    stage: Stage, serving: AbstractContextManager[Any], racers: int, seconds: float, watchers: int = WATCHERS
) -> Load:
    stage.scatter(racers)
    ledger = Ledger()
    with serving as server:
        clients = stage.racers(server, ledger, racers)
        clients += [Watcher(server, ledger) for _ in range(watchers)]
        return uvloop.run(_measure(server, ledger, clients, racers, seconds))


# A way to misbehave for some seconds, and how many clients do it.
Nuisance: TypeAlias = tuple[Callable[[Any, float], None], int]

LONG_LOGS: dict[str, Nuisance] = {
    "repeats": (partial(nuisances.resume_long_games, repeats=190), 1),
    "resumes": (nuisances.resume_long_games, 20),
    "reviews": (nuisances.ask_for_long_reviews, 8),
}


def pestered(stage: Stage, racers: int, seconds: float, nuisance: Nuisance | None) -> Load:
    """The load beside that nuisance, or else beside idle sockets and one socket of each bad kind."""

    def idle() -> None:
        with nuisances.idle_sockets(site, IDLE_SOCKETS, seconds_apart=seconds / IDLE_SOCKETS / 2):
            time.sleep(seconds / 2)

    def flood(noise: bytes) -> None:
        with nuisances.raw_socket(site) as client:
            nuisances.pour(client, noise, seconds)

    def pester() -> None:
        if nuisance:
            misuse, clients = nuisance
            jobs.extend(threads.submit(misuse, site, seconds) for _ in range(clients))
            return
        jobs.append(threads.submit(idle))
        jobs.extend(threads.submit(flood, noise) for noise in nuisances.FLOODS.values())
        jobs.append(threads.submit(nuisances.never_read, site, seconds))
        jobs.append(threads.submit(nuisances.send_oversized_frame, site, seconds))

    stage.scatter(racers)
    ledger = Ledger()
    jobs: list[Future[Any]] = []
    with stage.site() as site, ThreadPoolExecutor(max_workers=60) as threads:
        clients = [*stage.racers(site, ledger, racers), *(Watcher(site, ledger) for _ in range(WATCHERS))]
        load = uvloop.run(_measure(site, ledger, clients, racers, seconds, pester))
        for job in jobs:
            job.result()
    return load


class Caller(Client):
    """Sends the echo a move a second."""

    async def speak(self) -> None:
        while True:
            await asyncio.sleep(1)
            self.sent_at = time.monotonic()
            await self.send("move", seq=1, move="turn")

    async def hear(self, text: str) -> None:
        self.ledger.ack_seconds.append(time.monotonic() - self.sent_at)


def echo(stage: Stage, callers: int, seconds: float) -> Load:
    """Its pings count as messages, so the figure is the CPU for one message in and one out."""
    ledger = Ledger()
    with stage.plain_server("echo") as server:
        clients = [Caller(server, ledger) for _ in range(callers)]
        return uvloop.run(_measure(server, ledger, clients, callers, seconds))


def churn(stage: Stage, racers: int, minutes: int) -> list[float]:
    """The server's megabytes after each minute, while a sixtieth of the racers reconnect every second."""

    async def watch(site: Any, clients: list[Any]) -> list[float]:
        samples = []
        async with running(clients, len(clients) / ARRIVALS_A_SECOND):
            for _ in range(minutes):
                for second in range(60):
                    await asyncio.sleep(1)
                    for client in clients[second::60]:
                        if client.socket:
                            client.socket.transport.abort()
                samples.append(memory_kb(site) / 1000)
        return samples

    stage.scatter(racers)
    with stage.site() as site:
        return uvloop.run(watch(site, stage.racers(site, Ledger(), racers)))


def beside(stage: Stage, racers: int, others: int, seconds: float) -> Load:
    """The load on one process while a second, on the same stores, serves other racers."""

    async def both(near: Any, far: Any) -> Load:
        ledger = Ledger()
        async with running(stage.racers(far, Ledger(), others, first=racers), others / ARRIVALS_A_SECOND):
            await asyncio.sleep(others / ARRIVALS_A_SECOND)
            return await _measure(near, ledger, stage.racers(near, ledger, racers), racers, seconds)

    stage.scatter(racers + others)
    with stage.site() as near, stage.site() as far:
        return uvloop.run(both(near, far))
