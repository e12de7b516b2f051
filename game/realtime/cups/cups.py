"""Runs the cups that are due, and keeps those with entrants on this process in step with the database."""

import asyncio
from time import monotonic

from django.utils.translation import gettext_lazy

from game.models import Cup
from game.realtime.cups.cup import LiveCup
from game.realtime.process import revisions
from game.realtime.process.batch_writer import BatchWriter
from game.realtime.process.lanes import Lanes
from game.realtime.process.tasks import Tasks
from game.realtime.rooms import deals
from game.realtime.rooms.rooms import STALL_SECONDS, LiveRooms
from game.refusal import Refusal
from game.services.cups import heats, running, timetable
from game.services.cups import state as states
from game.services.rooms.rounds import Draw


async def draw_cup_deal() -> Draw:
    """Draws a deal for the default rules, with a winning line for a pacer."""
    return await deals.draw(passes=3, difficulty="easy", with_line=True)


class LiveCups:
    def __init__(self, tasks: Tasks, lanes: Lanes, rooms: LiveRooms) -> None:
        self._tasks, self._lanes, self._rooms = tasks, lanes, rooms
        self._cups: dict[str, LiveCup] = {}
        self._loading, self._reading = asyncio.Lock(), asyncio.Lock()
        self._seating = BatchWriter(
            tasks, lanes.requests, heats.seat_arrivals, gather_seconds=0.1, largest_batch=200
        )
        self._wanted_at: dict[str, float] = {}

    async def find(self, slug: str) -> LiveCup:
        async with self._loading:
            if slug not in self._cups:
                cup = await self._lanes.requests.run(timetable.find, slug)
                state = await self._lanes.background.run(states.load, cup.pk) if cup.pk else None
                if not state:
                    raise Refusal("no_such_cup", gettext_lazy("Nobody has entered this cup yet."))
                self._cups[slug] = LiveCup(state, self._tasks)
        self._wanted_at[slug] = monotonic()
        return self._cups[slug]

    async def heat_of(self, cup: LiveCup, player_id: int | None) -> int:
        """Seats an entrant, together with all the others who are arriving, and returns their room's id."""
        if not (room_id := player_id and await self._seating.commit((cup.state.cup.pk, player_id))):
            raise Refusal("no_such_room", gettext_lazy("Enter the cup on its page first."))
        return room_id

    async def run_due(self) -> None:
        # This query uses the wins' lane, so that wins which beat the time limit are stored first.
        asked_at, lane = monotonic(), self._lanes.background
        for cup in await self._lanes.wins.run(running.due):
            if cup.phase != Cup.Phase.ROUND:
                await lane.run(running.deal, cup, await draw_cup_deal())
            elif lane.is_steady and monotonic() - asked_at < STALL_SECONDS:
                await lane.run(running.end_round, cup)
            await self.read_revisions()

    async def read_revisions(self) -> None:
        async with self._reading:
            for slug in [slug for slug, cup in self._cups.items() if not cup.entrants]:
                if monotonic() - self._wanted_at[slug] > 60:
                    del self._cups[slug], self._wanted_at[slug]
            if not (cups := {cup.state.cup.pk: cup for cup in self._cups.values()}):
                return
            latest = await revisions.poll(self._lanes.background, Cup, cups)
            entered = await self._lanes.background.run(states.entry_counts, list(cups))
            for cup_id, cup in cups.items():
                await self._catch_up(cup, latest.get(cup_id), entered.get(cup_id, 0))

    async def _catch_up(self, cup: LiveCup, revision: int | None, entered: int) -> None:
        stored = cup.state.cup
        if revision == stored.revision:
            cup.count_entries(entered)
        elif state := await self._lanes.background.run(states.load, stored.pk):
            if cup.entrants:  # Their heats are loaded together, before any of their sockets asks for one.
                await self._rooms.keep(set(state.heats.values()))
            await cup.update(state, entered)
        else:
            del self._cups[stored.slug], self._wanted_at[stored.slug]

    async def place_racers(self) -> None:
        for cup in list(self._cups.values()):
            if cup.entrants and (stored := cup.state.cup).phase == Cup.Phase.ROUND:
                heats = await self._rooms.keep(await self._lanes.background.run(states.heats_racing, stored))
                if cup.state.cup is stored:
                    cup.place_racers(heats)
