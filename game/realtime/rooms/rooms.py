"""Keeps this process's rooms in step with the database by polling. A hub message brings the poll forward."""

import asyncio
from collections.abc import Collection, Sequence
from time import monotonic
from typing import Any

from django.utils.translation import gettext_lazy

from game.models import Room
from game.realtime.process import revisions
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes, Unavailable
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.rooms import deals
from game.realtime.rooms.room import LiveRoom, Viewer
from game.realtime.rooms.track import Finish, Mark
from game.refusal import Refusal
from game.services.rooms import games, quick, rounds, upkeep
from game.services.rooms import state as states

POLL_SECONDS = 0.5
# However many changes are announced, the polls are this far apart.
SOONEST_SECONDS = 0.3
RETRY_SECONDS = 0.5
STALL_SECONDS = 1
KEPT_SECONDS = 10


class LiveRooms:
    def __init__(self, tasks: Tasks, lanes: Lanes, hub: Hub) -> None:
        self._tasks, self._lanes, self._hub = tasks, lanes, hub
        self._rooms: dict[int, LiveRoom] = {}
        self._unread: set[int] = set()
        self._reading = asyncio.Lock()
        self._advancing: set[int] = set()
        self._poll_at = self._polled_at = 0.0
        hub.listen("room", self._hear_change)
        hub.listen("room-progress", self._hear_progress)
        hub.listen("room-finish", self._hear_finish)

    async def enter(self, room_id: int, peer: Peer, viewer: Viewer) -> LiveRoom:
        """Adds a viewer to a room, and returns the room. The caller must call `dismiss` later."""
        if not (found := await self.keep([room_id])):
            raise Refusal("no_such_room", gettext_lazy("That game is gone."))
        found[0].viewers[peer] = viewer
        return found[0]

    async def keep(self, room_ids: Collection[int]) -> list[LiveRoom]:
        """Returns these rooms, and keeps them current for a while. The missing ones are loaded together."""
        if missing := [room_id for room_id in room_ids if room_id not in self._rooms]:
            await self._read(missing)
        rooms = [self._rooms[room_id] for room_id in room_ids if room_id in self._rooms]
        for room in rooms:
            room.kept_until = monotonic() + KEPT_SECONDS * self._tasks.time_scale
        return rooms

    async def _read(self, room_ids: list[int]) -> None:
        """Reads these rooms. All who ask while one reading is under way share the next."""
        self._unread.update(room_ids)
        async with self._reading:
            if self._unread.isdisjoint(room_ids):
                return
            wanted, self._unread = self._unread, set()
            try:
                loaded = await self._lanes.background.run(states.load_together, wanted)
            except BaseException:
                self._unread |= wanted  # The others who asked must try for themselves.
                raise
            rooms = [self._take(state) for state in loaded.values()]
        for room in rooms:
            await room.tell_racers()

    def _take(self, state: states.RoomState) -> LiveRoom:
        if room := self._rooms.get(state.room.pk):
            room.update(state)
        else:
            room = self._rooms[state.room.pk] = LiveRoom(
                state, self._tasks, self._lanes, self._hub, self._read
            )
            room.kept_until = monotonic() + KEPT_SECONDS
        return room

    async def tick(self) -> None:
        for room in list(self._rooms.values()):
            room.share_progress()
            if not room.viewers:
                if monotonic() > room.kept_until:
                    del self._rooms[room.id]
            elif room.state.room.is_expired:
                for peer in list(room.viewers):
                    await room.show(peer)
                    await peer.close()
            elif room.id not in self._advancing and _is_due(room.state):
                self._advancing.add(room.id)
                self._tasks.spawn(self._advance(room))

    async def _advance(self, room: LiveRoom) -> None:
        state = room.state
        try:
            if state.is_running:
                # This uses the wins' lane, so that wins which beat the time limit are stored first.
                asked_at = monotonic()
                state = await self._lanes.wins.run(states.load, room.id)
                is_sure = self._lanes.background.is_steady and monotonic() - asked_at < STALL_SECONDS
                if not (is_sure or state.has_no_open_game):
                    raise Unavailable  # Some process may still hold a move that came in time.
                if state.round and state.is_due_to_end:
                    await self._lanes.background.run(rounds.end, state.round)
                elif state.round and state.is_due_to_deal_out:
                    await self._lanes.background.run(rounds.deal_out, state.round)
            else:
                draw = await deals.draw_for_room(state)
                await self._lanes.background.run(quick.begin_if_due, room.id, draw)
            room.announce_change()
            await room.refresh()
        except Refusal:
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._advancing.discard(room.id)

    async def read_revisions(self) -> None:
        if self._rooms and monotonic() >= self._poll_at:
            self._polled_at = monotonic()
            self._poll_at = monotonic() + POLL_SECONDS * self._tasks.time_scale
            latest = await revisions.poll(self._lanes.background, Room, self._rooms)
            rooms = self._rooms.values()
            if changed := [room.id for room in rooms if latest.get(room.id, -1) > room.state.room.revision]:
                await self._read(changed)

    async def read_watched_games(self) -> None:
        await self._read_games({room: room.stale_boards() for room in self._rooms.values()})

    async def read_quiet_games(self) -> None:
        """Looks up the open games of which nothing has been heard since the last time.

        Usually their racers are thinking. But the hub may have lost their news, or this process may be new.
        """
        racing = [room for room in self._rooms.values() if room.state.phase == "racing"]
        await self._read_games({room: room.track.quiet_games(room.state) for room in racing})

    async def _read_games(self, wanted: dict[LiveRoom, dict[int, int]]) -> None:
        """Reads the games that have changed. Each room gives the length that it knows of each game's log."""
        rooms = {attempt_id: room for room, lengths in wanted.items() for attempt_id in lengths}
        known = {attempt_id: wanted[room][attempt_id] for attempt_id, room in rooms.items()}
        if not known:
            return
        played, ended = await self._lanes.background.run(games.changed_since, known)
        for attempt_id, (game, times) in played.items():
            rooms[attempt_id].track.learn(attempt_id, game.log, times, game.position.left)
        for attempt in ended:
            rooms[attempt.pk].note_finish(Finish.of(attempt))
            await rooms[attempt.pk].tell_racers()

    async def end_overdue_rounds(self) -> None:
        """Ends overdue rounds in rooms that everyone has left, which no process is serving."""
        lane = self._lanes.background
        for overdue in await lane.run(upkeep.overdue_rounds):
            if lane.is_steady:
                await lane.run(rounds.end, overdue)

    async def take_attendance(self) -> None:
        seats = [
            room.state.seat_of(viewer.player_id)
            for room in self._rooms.values()
            for viewer in room.viewers.values()
            if viewer.may_sit
        ]
        await self._lanes.background.run(upkeep.mark_present, {seat.pk for seat in seats if seat})
        await self._lanes.background.run(upkeep.mark_absent)

    def _hear_change(self, room_id: int, _sender: str) -> None:
        if room_id in self._rooms:
            self._poll_at = min(self._poll_at, self._polled_at + SOONEST_SECONDS * self._tasks.time_scale)

    def _hear_progress(self, progress: tuple[int, list[Mark]], _sender: str) -> None:
        room_id, marks = progress
        if room := self._rooms.get(room_id):
            room.track.note(marks)

    def _hear_finish(self, news: tuple[int, Sequence[Any]], _sender: str) -> None:
        room_id, fields = news
        if room := self._rooms.get(room_id):
            room.note_finish(Finish(*fields))


def _is_due(state: states.RoomState) -> bool:
    return state.is_due_to_begin or state.is_due_to_deal_out or state.is_due_to_end
