"""One room in this process: its latest state, its racers' progress, and the sockets that follow it."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from time import monotonic

from game.engine import Game, deal_cards
from game.models import Attempt
from game.realtime import database
from game.realtime.audience import Audience
from game.realtime.consumer import Consumer
from game.realtime.hub import hub
from game.realtime.protocol import encode
from game.realtime.rooms import frames
from game.realtime.rooms.track import Mark, Track
from game.services.rooms import state as states
from game.services.rooms.state import RoomState
from game.services.rooms.visitors import Visitor


@dataclass(slots=True)
class Viewer:
    visitor: Visitor
    may_sit: bool  # False through the watch link
    on_change: Callable[[], Awaitable[None]]
    watching: int | None = None  # a seat


class LiveRoom:
    def __init__(self, state: RoomState) -> None:
        self.id = state.room.pk
        self.state = state
        self.track = Track()
        self.viewers: dict[Consumer, Viewer] = {}
        self._unsent: dict[int, Mark] = {}
        self._loading = asyncio.Lock()
        self._read_at = 0.0
        self._edition: Hashable = None
        self._room_frame = self._progress_frame = ""
        self._room = Audience(lambda _: self._edition, self._room_frame_for)
        self._progress = Audience(lambda _: self._progress_frame or None, lambda _: self._progress_frame)
        self._boards = Audience(self._board_news_for, self._board_frame_for)

    async def admit(self, socket: Consumer) -> None:
        await self._room.add(socket)
        await self._progress.add(socket)

    def dismiss(self, socket: Consumer) -> None:
        self.viewers.pop(socket, None)
        for audience in (self._room, self._progress, self._boards):
            audience.discard(socket)

    async def show(self, socket: Consumer) -> None:
        """Out of turn, for the socket that has just changed the room."""
        await self._room.show(socket)

    async def refresh(self) -> None:
        """Reads the room again. Those who ask while one reading is under way share the next."""
        asked_at = monotonic()
        async with self._loading:
            if self._read_at > asked_at:
                return
            read_at, before = monotonic(), self.state.round
            self.state = await database.background.run(states.load, self.id)
            self._read_at = read_at
            if self.state.round != before:
                self.track = Track()
                for viewer in self.viewers.values():
                    viewer.watching = None
            self.tick()
        for viewer in list(self.viewers.values()):
            await viewer.on_change()

    def report(self, attempt_id: int, saved: Game) -> None:
        """A racer of this process has had a move stored."""
        self.track.learn(attempt_id, saved)
        self._unsent[attempt_id] = (attempt_id, len(saved.log), saved.position.left)

    def tick(self) -> None:
        state = self.state
        if self._unsent:
            hub.publish("room-progress", (self.id, list(self._unsent.values())))
            self._unsent.clear()
        edition = (state.room.revision, state.phase)
        if has_changed := edition != self._edition:
            self._edition, self._room_frame = edition, encode(frames.shared_part(state))
        if state.round and (has_changed or state.is_running):
            standings = self.track.standings(state)
            self._progress_frame = encode({"type": "progress", "round": state.round.pk, "racers": standings})

    def _room_frame_for(self, socket: Consumer) -> str:
        viewer = self.viewers[socket]
        you = frames.own_part(self.state, viewer.visitor) if viewer.may_sit else None
        return f'{self._room_frame[:-1]},"you":{encode(you)}}}'

    async def watch(self, socket: Consumer, seat_id: int | None) -> None:
        self.viewers[socket].watching = seat_id
        self._boards.discard(socket)
        await self._boards.add(socket)

    def may_watch(self, visitor: Visitor) -> bool:
        own = self.state.entry_of(visitor)
        return self.state.phase in ("racing", "results", "finished") and not (own and own.attempt.is_open)

    def stale_boards(self) -> set[int]:
        """The watched attempts that are known to have moves which this process has not read."""
        watched = filter(None, map(self._watched_by, self._boards))
        return {each.pk for each in watched if len(self.track.log_of(each)) < self.track.length_of(each.pk)}

    def _watched_by(self, socket: Consumer) -> Attempt | None:
        viewer = self.viewers[socket]
        entry = self.state.entries.get(viewer.watching) if viewer.watching else None
        return entry.attempt if entry and self.may_watch(viewer.visitor) else None

    def _board_news_for(self, socket: Consumer) -> Hashable:
        attempt = self._watched_by(socket)
        return attempt and (attempt.pk, len(self.track.log_of(attempt)))

    def _board_frame_for(self, socket: Consumer) -> str:
        if not (attempt := self._watched_by(socket)):
            return encode({"type": "board", "seat": None})
        return encode(
            {
                "type": "board",
                "seat": self.viewers[socket].watching,
                "passes": attempt.passes,
                "cards": deal_cards(attempt.deal),
                "log": self.track.log_of(attempt),
            }
        )
