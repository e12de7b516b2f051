"""Times each request alone, on several servers by turns, so that the machine's drift falls on all alike."""

import asyncio
import gzip
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from math import inf
from typing import Any

import uvloop
from django.db import connection

from benchmarks.costs import client
from benchmarks.costs.client import Request
from benchmarks.crowd.measures import CpuClock

# A request that has taken this long on one server is not repeated: it is too slow for noise to matter.
ENOUGH_SECONDS = 1.0
# A shared page is kept for a second, and each round must find that it has gone.
SHORTEST_ROUND_SECONDS = 1.05
# A page's links may repeat its query, and so change its size by this much.
ECHOED_BYTES = 500
NOT_THERE = (client.NO_ANSWER, HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED)


@dataclass
class Cost:
    """The least of several tries, since noise only ever adds."""

    seconds: float = inf
    cpu_seconds: float = inf
    spent_seconds: float = 0
    status: int = 0
    size: int = 0
    writes: bool = False

    def adds_nothing_to(self, other: "Cost") -> bool:
        is_alike = self.status == other.status and abs(self.size - other.size) < ECHOED_BYTES
        return is_alike and self.writes <= other.writes and self.seconds < 1.5 * other.seconds


class Survey:
    """The costs of the requests on each named server. The first server uses this process's database."""

    def __init__(self, runner: asyncio.Runner, sites: Mapping[str, Any]) -> None:
        self._runner, self._sites = runner, sites
        self._browsers = {name: runner.run(client.open_browser(site.url)) for name, site in sites.items()}
        self.costs: dict[str, dict[Request, Cost]] = {name: defaultdict(Cost) for name in sites}

    @classmethod
    @contextmanager
    def of(cls, sites: Mapping[str, Any]) -> Iterator["Survey"]:
        with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
            survey = cls(runner, sites)
            try:
                yield survey
            finally:
                for browser in survey._browsers.values():
                    runner.run(browser.close())

    def distinct(self, requests: Sequence[Request]) -> list[Request]:
        """Tries each once, and leaves out those that find nothing, or only what an earlier one did."""
        server, kept = next(iter(self._sites)), []
        clock, missing = CpuClock(self._sites[server]), set()
        earlier: dict[tuple[str, str], list[Cost]] = defaultdict(list)
        for request in requests:
            page = (request.path.partition("?")[0], request.session)
            if (page, request.method) in missing:
                continue
            self._try(request, server, clock)
            cost = self.costs[server].pop(request)
            if cost.status in NOT_THERE:
                missing.add((page, request.method))
            elif not any(cost.adds_nothing_to(other) for other in earlier[page]):
                earlier[page].append(cost)
                kept.append(request)
        return kept

    def measure(self, requests: Sequence[Request], servers: Sequence[str], rounds: int = 1) -> None:
        for _ in range(rounds):
            ends_at = time.monotonic() + SHORTEST_ROUND_SECONDS
            clocks = {server: CpuClock(self._sites[server]) for server in servers}
            for request in requests:
                if all(self.costs[server][request].spent_seconds < ENOUGH_SECONDS for server in servers):
                    for server in servers:
                        self._try(request, server, clocks[server])
            time.sleep(max(0, ends_at - time.monotonic()))

    def _try(self, request: Request, server: str, clock: CpuClock) -> None:
        version, cpu, began = _version_of_the_data(), clock.seconds(), time.perf_counter()
        answer = self._runner.run(client.ask(self._browsers[server], request))
        seconds, cpu = time.perf_counter() - began, clock.seconds() - cpu
        cost = self.costs[server][request]
        cost.spent_seconds += seconds
        # A post may reach a limit, and its refusal would then pass for the least cost.
        if cost.status and answer.status != cost.status:
            return
        cost.seconds, cost.cpu_seconds = min(cost.seconds, seconds), min(cost.cpu_seconds, cpu)
        is_compressed = answer.body.startswith(b"\x1f\x8b")
        cost.size = len(gzip.decompress(answer.body) if is_compressed else answer.body)
        cost.status, cost.writes = answer.status, _version_of_the_data() != version


def _version_of_the_data() -> object:
    """Returns a value that changes whenever another connection writes."""
    on_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA data_version" if on_sqlite else "SELECT pg_current_snapshot()::text")
        return cursor.fetchone()
