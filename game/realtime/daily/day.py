"""One day's standings in this process: the live field, the stored board, and who is watching."""

import asyncio
import datetime as dt
import heapq
from collections.abc import Hashable
from time import monotonic
from typing import Any

from django.utils import timezone

from game.models.daily import day_ends_at
from game.realtime import database
from game.realtime.audience import Audience
from game.realtime.consumer import Consumer
from game.realtime.field import Field
from game.realtime.protocol import encode, epoch_ms
from game.services import standings
from game.services.standings import Placing, Summary

# A finish can move every player's rank. They are looked up in turn, so the cost stays level in a crowd.
RANKS_AT_ONCE = 50
FRAME_SECONDS = 0.1


class Race:
    def __init__(self, date: dt.date) -> None:
        self.date = date
        self.field = Field(date)
        self.summary: Summary | None = None
        self._audience = Audience(self._news_for, self._frame_for)
        self._placings: dict[Consumer, tuple[int, Placing | None]] = {}  # with the revision it was read at
        self._loading = asyncio.Lock()
        self._edition = 0
        self._shown: object = None
        self._frame, self._framed_at = "", 0.0
        self.wanted_at = monotonic()

    @property
    def is_watched(self) -> bool:
        return bool(self._audience)

    async def admit(self, viewer: Consumer) -> None:
        await self.load()
        await self._audience.add(viewer)

    def dismiss(self, viewer: Consumer) -> None:
        self._audience.discard(viewer)
        self._placings.pop(viewer, None)
        self.field.remove(viewer)

    def finish(self, racer: Consumer, *, has_won: bool) -> None:
        """The racer leaves the field and watches on. A winner's rank goes to the front of the queue."""
        self.field.remove(racer)
        if has_won and racer in self._placings:
            self._placings[racer] = (-1, self._placings[racer][1])

    async def load(self) -> None:
        """Makes the board current, unless having an audience is keeping it so."""
        async with self._loading:
            if not (self.summary and self.is_watched):
                self.summary = await database.background.run(standings.summary, self.date)
                self.tick()

    async def catch_up(self, revision: int) -> None:
        if not self.summary or self.summary.revision != revision:
            self.summary = await database.background.run(standings.summary, self.date)
            self.tick()
        read_at = {
            viewer: self._placings.get(viewer, (-1, None))[0] for viewer in self._audience if viewer.identity
        }
        stale = (viewer for viewer in read_at if read_at[viewer] != revision)
        due = heapq.nsmallest(RANKS_AT_ONCE, stale, key=read_at.__getitem__)
        if players := {viewer: viewer.identity.player_id for viewer in due if viewer.identity}:
            found = await database.background.run(standings.placings, self.date, list(players.values()))
            for viewer in players.keys() & set(self._audience):
                self._placings[viewer] = (revision, found.get(players[viewer]))

    def tick(self) -> None:
        self.field.tick()
        shown = (self.field.racing, self.field.leaders, self.summary)
        if shown != self._shown:
            self._shown, self._edition, self._framed_at = shown, self._edition + 1, 0.0

    def message(self) -> dict[str, Any]:
        """The `standings` message, without a viewer's own part."""
        assert self.summary
        now = epoch_ms(timezone.now())
        return {
            "type": "standings",
            "date": self.date,
            "deal": self.summary.deal,
            "now": now,
            "ends_at": epoch_ms(day_ends_at(self.date)),
            "racing": self.field.racing,
            "cleared": self.summary.cleared,
            "live": [
                {"name": racer.name, "left": racer.left, "elapsed_ms": max(0, now + racer.minus_started_ms)}
                for racer in self.field.leaders
            ],
            "best": [placing._asdict() for placing in self.summary.best],
            "recent": [placing._asdict() for placing in self.summary.recent],
        }

    def _news_for(self, viewer: Consumer) -> Hashable:
        known = self._placings.get(viewer)
        return self._edition, self.field.place_of(viewer), known and known[1:]

    def _frame_for(self, viewer: Consumer) -> str:
        # The shared part is encoded once for everyone, and a viewer's own part is spliced in.
        if monotonic() - self._framed_at > FRAME_SECONDS:
            self._frame, self._framed_at = encode(self.message()), monotonic()
        if viewer not in self._placings:
            return self._frame
        rank, _, time_ms, moves, _ = self._placings[viewer][1] or (None,) * 5
        you = {"place": self.field.place_of(viewer), "rank": rank, "time_ms": time_ms, "moves": moves}
        return f'{self._frame[:-1]},"you":{encode(you)}}}'
