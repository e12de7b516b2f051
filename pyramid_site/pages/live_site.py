"""What pages need from their worker, which has the sockets, the solver and the metrics."""

import asyncio
import datetime as dt
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from game import metrics
from game.models import Club
from game.realtime.clubs import watch
from game.realtime.process.account_changes import AccountChanges
from game.realtime.runtime import Runtime
from game.services import solving

Result = TypeVar("Result")


class AskWorker(Protocol):
    """Runs a function on the worker's event loop, with the runtime as its first argument."""

    async def __call__(self, function: Callable[..., Awaitable[Result]], *args: Any) -> Result: ...


class AskFromThread(Protocol):
    """The same, for any thread of a page process."""

    def __call__(self, function: Callable[..., Awaitable[Result]], *args: Any) -> Future[Result]: ...


def in_this_process(runtime: Runtime) -> AskWorker:
    """Returns the way to ask where pages have no process of their own: under `runserver`, and in tests."""

    async def ask(function: Callable[..., Awaitable[Result]], *args: Any) -> Result:
        return await function(runtime, *args)

    return ask


class WorkersSite(NamedTuple):
    """The `LiveSite` that each request is given."""

    ask: AskWorker
    notice: str

    async def day_standings(self, date: dt.date) -> str:
        return await self.ask(_day_standings, date)

    async def club_standings(self, club: Club, date: dt.date) -> str:
        return await watch.standings_text(club, date, await self.ask(_club_racers, club.pk, date))

    async def metrics(self) -> bytes:
        return await self.ask(_metrics)


def rely_on_worker(ask: AskFromThread) -> None:
    """Has a page process use its worker's solver, and tell its worker of changed accounts."""
    solving.hand_jobs_to(partial(ask, _solve))
    AccountChanges(partial(ask, _announce_change)).connect()


# The rest run in the worker, beside the sockets, so each must be quick.


async def _day_standings(runtime: Runtime, date: dt.date) -> str:
    return await runtime.days.standings_text(date)


async def _club_racers(runtime: Runtime, club_id: int, date: dt.date) -> watch.Racers:
    return runtime.club_watch.racers(club_id, date)


async def _metrics(_runtime: Runtime) -> bytes:
    return metrics.report()


async def _solve(
    _runtime: Runtime, job: Callable[..., Result], args: tuple[Any, ...], patient: bool
) -> Result:
    return await asyncio.wrap_future(solving.pool().submit(job, *args, patient=patient))


async def _announce_change(runtime: Runtime, player_id: int) -> None:
    runtime.roster.announce_change(player_id)
