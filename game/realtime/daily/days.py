"""The days that this process takes part in: usually today, and yesterday for its last hour."""

import asyncio
import datetime as dt
from time import monotonic
from typing import Any

from channels.db import database_sync_to_async
from django.utils import timezone

from game.models import DailyDeal
from game.realtime.daily.day import LiveDay
from game.realtime.process import revisions
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.wire import encode
from game.services import solving
from game.services.daily import dailies
from game.services.leaderboards import standings
from game.services.rivals import pacers
from game.solver.draws import par_of

KEPT_SECONDS = 60
READY_BEFORE = dt.timedelta(minutes=10)


class LiveDays:
    def __init__(self, tasks: Tasks, lanes: Lanes, hub: Hub) -> None:
        self._tasks, self._lanes, self._hub = tasks, lanes, hub
        self._days: dict[dt.date, LiveDay] = {}
        self._watchers: dict[Peer, tuple[LiveDay, bool]] = {}  # with whether they move on at midnight
        self._beyond_the_solver: set[int] = set()
        self._reading = asyncio.Lock()
        self._next_reading: asyncio.Task[int] | None = None
        hub.listen("digest", self._hear_digest)

    def on(self, date: dt.date) -> LiveDay:
        if date not in self._days:
            self._days[date] = LiveDay(date, self._tasks, self._lanes, self._hub)
        self._days[date].wanted_at = monotonic()
        return self._days[date]

    async def deal_of(self, date: dt.date) -> int:
        """Returns the date's deal number, and draws the deal if there is none yet."""
        if date <= dailies.today() and (day := self._days.get(date)) and day.summary:
            return day.summary.deal
        # A draw waits for the solver, so it stays off the threads that other players need.
        daily = await self._lanes.requests.run(dailies.stored, date)
        return (daily or await database_sync_to_async(dailies.for_date)(date)).deal

    async def standings_text(self, date: dt.date) -> str:
        await self.deal_of(date)
        await self._catch_up([date])
        return encode(self.on(date).standings())

    async def boards_revision(self) -> int:
        """Returns the leaderboards' current revision. Callers who ask during one query share the next."""
        self._next_reading = self._next_reading or asyncio.create_task(self._read_revision())
        return await asyncio.shield(self._next_reading)

    async def _read_revision(self) -> int:
        async with self._reading:
            self._next_reading = None
            return await self._lanes.background.run(standings.latest_revision, dailies.today())

    async def prepare_tomorrow(self) -> None:
        """Draws tomorrow's deal and pacers just before midnight, so that nobody waits for the solver.

        `work_out_par` adds its par afterwards.
        """
        if (date := (timezone.now() + READY_BEFORE).date()) > dailies.today():
            await database_sync_to_async(lambda: pacers.for_deal(dailies.draw(date).deal))()

    async def watch(self, watcher: Peer, date: dt.date, *, stays_on_today: bool) -> None:
        await self.deal_of(date)
        if watcher.is_open:
            self.stop_watching(watcher)
            day = self.on(date)
            self._watchers[watcher] = day, stays_on_today
            await day.admit(watcher)

    def stop_watching(self, watcher: Peer) -> None:
        if watcher in self._watchers:
            self._watchers.pop(watcher)[0].dismiss(watcher)

    async def roll_over(self) -> None:
        today = dailies.today()
        for watcher, (day, stays_on_today) in list(self._watchers.items()):
            if stays_on_today and day.date != today:
                await self.watch(watcher, today, stays_on_today=True)

    async def tick(self) -> None:
        for date, day in list(self._days.items()):
            day.tick()
            if day.field.is_empty and not day.is_watched and monotonic() - day.wanted_at > KEPT_SECONDS:
                del self._days[date]

    async def read_leaderboards(self) -> None:
        await self._catch_up([date for date, day in self._days.items() if day.is_watched])

    async def _catch_up(self, dates: list[dt.date]) -> None:
        for date, revision in (await revisions.poll(self._lanes.background, DailyDeal, dates)).items():
            await self.on(date).catch_up(revision)

    async def work_out_par(self) -> None:
        """Computes and stores the par of the latest daily that lacks one."""
        lacking = await self._lanes.background.run(dailies.without_par)
        if daily := next((each for each in lacking if each.deal not in self._beyond_the_solver), None):
            if par := await solving.run(par_of, daily.deal, patient=True):
                await self._lanes.background.run(dailies.set_par, daily.date, par)
            else:
                self._beyond_the_solver.add(daily.deal)

    def _hear_digest(self, digest: tuple[Any, ...], sender: str) -> None:
        date, *parts = digest
        self.on(dt.date.fromisoformat(date)).field.hear(sender, *parts)
