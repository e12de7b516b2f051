"""One day's standings in this process: the live field, the stored leaderboard, and who is watching."""

import asyncio
import datetime as dt
import heapq
from time import monotonic
from typing import NamedTuple

from django.utils import timezone

from game.models import Leaderboard
from game.models.daily import day_ends_at
from game.realtime.daily import compact
from game.realtime.daily.field import NEIGHBOURS, Field, Runner
from game.realtime.process.audience import ROUND_SECONDS, Audience
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.frames import FinishRow, NearRow, OwnStanding, RankedRow, ResultRow, Standings
from game.realtime.protocol.wire import encode, with_you
from game.services.leaderboards import days, standings
from game.services.leaderboards.ranking import Row
from game.services.leaderboards.standings import Summary
from game.times import epoch_ms

# A finish can change every player's rank. Ranks are read this many at a time, to bound the cost.
RANKS_AT_ONCE = 50
FRAME_SECONDS = 0.1
# With more racers than this, a racer with compact standings gets every other broadcast.
CROWD = 50
CROWDED_SECONDS = 1.5 * ROUND_SECONDS


class _OwnRows(NamedTuple):
    """A viewer's rows on the day's leaderboards, and the revision at which they were read."""

    revision: int = -1
    first: ResultRow | None = None
    best: Row | None = None


_UNREAD = _OwnRows()


class LiveDay:
    def __init__(self, date: dt.date, tasks: Tasks, lanes: Lanes, hub: Hub) -> None:
        self.date, self._lane = date, lanes.background
        self.field = Field(lambda *digest: hub.publish("digest", (date.isoformat(), *digest)))
        self.club_fields: dict[Peer, list[Field]] = {}  # for each racer, the fields of their clubs
        self.summary: Summary | None = None
        self._audience = Audience(tasks, self._news_for, self._frame_for)
        self._own_rows: dict[Peer, _OwnRows] = {}
        self._loading = asyncio.Lock()
        self._edition = 0
        self._shown: object = None
        self._frame, self._framed_at = "", 0.0
        self._parts: compact.Parts = {}
        self._readers: dict[Peer, compact.Reader] = {}
        self.wanted_at = monotonic()

    @property
    def is_watched(self) -> bool:
        return bool(self._audience)

    async def admit(self, viewer: Peer) -> None:
        await self.load()
        if viewer.is_open and viewer.wants_compact_standings:
            self._readers[viewer] = compact.Reader()
        await self._audience.add(viewer)

    def dismiss(self, viewer: Peer) -> None:
        self._audience.discard(viewer)
        self._own_rows.pop(viewer, None)
        self._readers.pop(viewer, None)
        self.field.remove(viewer)

    def finish(self, racer: Peer) -> None:
        """Takes the racer out of the field, but keeps them watching. Their ranks are looked up first."""
        self.field.remove(racer)
        if racer in self._own_rows:
            self._own_rows[racer] = self._own_rows[racer]._replace(revision=-1)

    async def load(self) -> None:
        """Brings the leaderboard up to date, unless it is being watched and so is already."""
        async with self._loading:
            if not (self.summary and self.is_watched):
                await self.catch_up(await self._lane.run(standings.revision_of, self.date))
                self.tick()

    async def catch_up(self, revision: int) -> None:
        if not self.summary or self.summary.revision != revision:
            self.summary = await self._lane.run(standings.summary, self.date)
            self.tick()
        read_at = {
            viewer: self._own_rows.get(viewer, _UNREAD).revision
            for viewer in self._audience
            if viewer.identity and viewer.identity.name
        }
        stale = (viewer for viewer in read_at if read_at[viewer] != revision)
        due = heapq.nsmallest(RANKS_AT_ONCE, stale, key=read_at.__getitem__)
        if players := {viewer: viewer.identity.player_id for viewer in due if viewer.identity}:
            found = await self._lane.run(days.rows_of, self.date, list(players.values()))
            for viewer in players.keys() & set(self._audience):
                first = found.get((players[viewer], Leaderboard.FIRST))
                best = found.get((players[viewer], Leaderboard.BEST))
                self._own_rows[viewer] = _OwnRows(revision, _result_row(first) if first else None, best)

    def tick(self) -> None:
        self.field.tick()
        shown = (self.field.racing, self.field.guests, self.field.leaders, self.summary)
        if shown != self._shown:
            self._shown, self._edition, self._framed_at = shown, self._edition + 1, 0.0

    def standings(self) -> Standings:
        assert self.summary
        now = epoch_ms(timezone.now())
        return Standings(
            date=self.date,
            deal=self.summary.deal,
            now=now,
            ends_at=epoch_ms(day_ends_at(self.date)),
            racing=self.field.racing,
            guests=self.field.guests,
            cleared=self.summary.cleared,
            live=self.field.live_rows(now),
            best=[RankedRow(*_ranked(row)) for row in self.summary.best],
            recent=[FinishRow(*_ranked(row), epoch_ms(at)) for row, at in self.summary.recent],
            tried=self.summary.tried,
            first_cleared=self.summary.first_cleared,
            first=[_result_row(row) for row in self.summary.first],
        )

    def _news_for(self, viewer: Peer) -> tuple[float, OwnStanding | None] | None:
        if reader := self._readers.get(viewer):
            if reader.is_due_a_whole_frame:
                return monotonic(), self._own_standing(viewer)
            is_in_a_crowd = self.field.racing + self.field.guests > CROWD and self.field.runner(viewer)
            if is_in_a_crowd and monotonic() - reader.sent_at < CROWDED_SECONDS:
                return None
        return self._edition, self._own_standing(viewer)

    def _frame_for(self, viewer: Peer, news: tuple[float, OwnStanding | None]) -> str:
        if monotonic() - self._framed_at > FRAME_SECONDS:
            shared = self.standings()
            self._frame, self._parts, self._framed_at = encode(shared), compact.parts_of(shared), monotonic()
        if reader := self._readers.get(viewer):
            return reader.frame(self._parts, news[1])
        return with_you(self._frame, news[1]) if news[1] else self._frame

    def _own_standing(self, viewer: Peer) -> OwnStanding | None:
        field, runner = self.field, self.field.runner(viewer)
        if not (runner or viewer in self._own_rows):
            return None
        _, first, best = self._own_rows.get(viewer, _UNREAD)
        you = OwnStanding(first=first)
        if runner:
            you.place = field.place_of(runner)
            you.near = self._near(viewer, runner)
        if best:
            you.rank, you.time_ms, you.moves = best.rank, best.time_ms, best.moves
        return you

    def _near(self, racer: Peer, runner: Runner) -> list[NearRow]:
        """Returns the racers closest in pace, with members of the racer's clubs first.

        Rows are matched by start time, since nothing else shows that a member and an unnamed guest are one.
        """
        place_of, rows = self.field.place_of, {}
        for field in self.club_fields.get(racer, ()):
            for mate in field.near(field.runner(racer) or runner):
                started_at = -mate.minus_started_ms
                rows[started_at] = NearRow(mate.name, mate.left, place_of(mate), started_at, member=True)
        others = (
            NearRow(other.name or None, other.left, place_of(other), -other.minus_started_ms)
            for other in self.field.near(runner)
            if -other.minus_started_ms not in rows
        )
        return [*rows.values(), *others][:NEIGHBOURS]


def _ranked(win: Row) -> tuple[int, str, int, int, int]:
    return win.rank, win.name, win.score, win.moves, win.attempt_id


def _result_row(row: Row) -> ResultRow:
    return ResultRow(row.rank, row.name, row.time_ms, row.moves, row.attempt_id, row.left)
