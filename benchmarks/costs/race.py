"""Races beside the costliest visitors, whom it chooses from a survey."""

import asyncio
import multiprocessing
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from ipaddress import IPv4Address
from statistics import median
from typing import Any, NamedTuple

from django.core.cache import cache
from django.urls import resolve

from benchmarks.costs import client
from benchmarks.costs.client import Request
from benchmarks.costs.survey import Cost
from benchmarks.crowd.measures import at_play, percentile_ms
from benchmarks.crowd.stage import Stage
from game.models import RequestCount
from tests.harness.crowd import Ledger

FEW, MANY = 4, 50  # connections
SLOWEST_READS, SLOWEST_POSTS = 2, 2
USUAL_EVERY = 4  # visitors
# Each racer has a loopback address of their own, so that the limits on one IP address can stay on.
FIRST_RACERS_ADDRESS = IPv4Address("127.1.0.1")


class Visitor(NamedTuple):
    name: str
    requests: Sequence[Request]
    connections: int


class Outcome(NamedTuple):
    racers: int
    visitor: str
    ack_p99_ms: float
    usual_ack_p99_ms: float
    statuses: Counter[int]
    faults: int  # errors, reconnects and lost moves among the racers


def costliest(costs: Mapping[Request, Cost]) -> list[Visitor]:
    """Returns a visitor for each way in which a request can be costly: time, size, writes or sheer number."""

    def slowest(method: str, count: int) -> list[Visitor]:
        by_route: dict[str, Request] = {}
        for request in slowest_first:
            if request.method == method:
                by_route.setdefault(request.path.partition("?")[0], request)
        return [Visitor(request.name, [request], FEW) for request in list(by_route.values())[:count]]

    slowest_first = sorted(costs, key=lambda request: -costs[request].seconds)
    visitors = [*slowest("GET", SLOWEST_READS), *slowest("POST", SLOWEST_POSTS), *slowest("SOCKET", 1)]
    if shared := [request for request in slowest_first if _is_shared(request)]:
        largest = max(shared, key=lambda request: costs[request].size)
        visitors.append(Visitor(f"largest shared: {largest.name}", [largest], MANY))
        visitors.append(Visitor("every shared page", shared, MANY))
    if writes := [request for request in slowest_first if costs[request].writes]:
        visitors.append(Visitor("the quicker half of the writes", writes[len(writes) // 2 :], MANY))
    visitors.append(Visitor("the quicker half of all", slowest_first[len(slowest_first) // 2 :], MANY))
    return visitors


def _is_shared(request: Request) -> bool:
    is_visitors_read = request.method == "GET" and not request.session
    return is_visitors_read and hasattr(resolve(request.path.partition("?")[0]).func, "shared")


async def beside(
    stage: Stage, site: Any, visitors: Sequence[Visitor], crowds: Sequence[int], seconds: float
) -> AsyncIterator[Outcome]:
    """Yields an outcome for each visitor, in each crowd. The usual is the median of the quiet spells."""
    ledger, loop = Ledger(), asyncio.get_running_loop()

    async def usual() -> float:
        ledger.ack_seconds.clear()
        await asyncio.sleep(seconds)
        return percentile_ms(ledger.ack_seconds, 0.99)

    async def pestered(visitor: Visitor) -> tuple[float, Counter[int], int]:
        await asyncio.to_thread(_forget_limits)
        ledger.ack_seconds.clear()
        earlier_faults = ledger.faults
        statuses = await loop.run_in_executor(
            elsewhere, client.repeat, site.url, visitor.requests, visitor.connections, seconds
        )
        return percentile_ms(ledger.ack_seconds, 0.99), statuses, ledger.faults - earlier_faults

    async with AsyncExitStack() as running:
        spawning = multiprocessing.get_context("spawn")
        elsewhere = running.enter_context(ProcessPoolExecutor(1, spawning))
        await loop.run_in_executor(elsewhere, client.give_way)
        for present, racers in zip((0, *crowds), crowds, strict=False):
            arrivals = stage.racers(site, ledger, racers - present, present)
            for number, racer in enumerate(arrivals, present):
                racer.address = str(FIRST_RACERS_ADDRESS + number)
            await running.enter_async_context(at_play(arrivals))
            quiet_ms, found = [], []
            for number, visitor in enumerate(visitors):
                if number % USUAL_EVERY == 0:
                    quiet_ms.append(await usual())
                found.append(await pestered(visitor))
            for visitor, (ack_ms, statuses, faults) in zip(visitors, found, strict=True):
                yield Outcome(racers, visitor.name, ack_ms, median(quiet_ms), statuses, faults)


def _forget_limits() -> None:
    """Each visitor begins with a full allowance, as one from a new address would."""
    RequestCount.objects.all().delete()
    cache.clear()
