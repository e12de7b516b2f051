"""Keeps this process's rooms in step with the database by polling. A hub message brings the poll forward."""

import asyncio
from collections.abc import Collection
from time import monotonic

from game.models import Room
from game.realtime.process import revisions
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes, Unavailable
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.rooms import deals
from game.realtime.rooms.room import LiveRoom, Viewer
from game.realtime.rooms.track import Mark
from game.refusal import Refusal
from game.services.rooms import quick, rounds, upkeep
from game.services.rooms import state as states

POLL_SECONDS = 0.5
# However many racers finish, their rooms are read again no more often than this.
SOONEST_SECONDS = 0.3
RETRY_SECONDS = 0.5
STALL_SECONDS = 1


class LiveRooms:
    def __init__(self, tasks: Tasks, lanes: Lanes, hub: Hub) -> None:
        self._tasks, self._lanes, self._hub = tasks, lanes, hub
        self._rooms: dict[int, LiveRoom] = {}
        self._loads: dict[int, asyncio.Future[states.RoomState]] = {}
        self._advancing: set[int] = set()
        self._poll_at = self._polled_at = 0.0
        hub.listen("room", self._hear_change)
        hub.listen("room-progress", self._hear_progress)

    async def enter(self, room_id: int, peer: Peer, viewer: Viewer) -> LiveRoom:
        """Adds a viewer to a room, and returns the room. The caller must call `dismiss` later.

        Viewers who arrive together share one load of the room.
        """
        while room_id not in self._rooms:
            if room_id not in self._loads:
                self._loads[room_id] = asyncio.ensure_future(self._lanes.background.run(states.load, room_id))
            try:
                state = await asyncio.shield(self._loads[room_id])
            finally:
                self._loads.pop(room_id, None)
            if room_id not in self._rooms:
                self._rooms[room_id] = LiveRoom(state, self._tasks, self._lanes, self._hub)
                self._rooms[room_id].tick()
        self._rooms[room_id].viewers[peer] = viewer
        return self._rooms[room_id]

    async def tick(self) -> None:
        for room in list(self._rooms.values()):
            room.tick()
            if not room.viewers:
                del self._rooms[room.id]
            elif room.state.phase == "expired":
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
            for room_id, revision in latest.items():
                if (room := self._rooms.get(room_id)) and revision != room.state.room.revision:
                    await room.refresh()

    async def read_watched_games(self) -> None:
        await self._read_games({pk for room in self._rooms.values() for pk in room.stale_boards()})

    async def read_journals(self) -> None:
        """Reads the progress that the hub did not deliver: from before a restart, or while Redis is down."""
        if running := self._running():
            lengths = await self._lanes.background.run(rounds.log_lengths, list(running))
            behind = [
                entry.pk
                for room in running.values()
                for entry in room.state.entries.values()
                if lengths.get(entry.pk, 0) > room.track.length_of(entry.pk)
            ]
            await self._read_games(behind)

    def _running(self) -> dict[int, LiveRoom]:
        """Returns the rooms that have a round under way, keyed by the round's id."""
        rooms = self._rooms.values()
        return {room.state.round.pk: room for room in rooms if room.state.round and room.state.is_running}

    async def _read_games(self, attempt_ids: Collection[int]) -> None:
        if attempt_ids:
            games = await self._lanes.background.run(rounds.games, attempt_ids)
            for room in self._running().values():
                for entry in room.state.entries.values():
                    if entry.pk in games:
                        game, times = games[entry.pk]
                        room.track.learn(entry.pk, game.log, times, game.position.left)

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


def _is_due(state: states.RoomState) -> bool:
    return state.is_due_to_begin or state.is_due_to_deal_out or state.is_due_to_end
