"""Keeps this process's rooms in step with the database. The hub only makes that sooner."""

import asyncio
from collections.abc import Collection
from time import monotonic

from game.models import Room
from game.realtime import database, tasks
from game.realtime.consumer import REFUSING, Consumer
from game.realtime.hub import hub
from game.realtime.rooms.live import LiveRoom, Viewer
from game.realtime.rooms.track import Mark
from game.services import solving
from game.services.rooms import rounds, upkeep
from game.services.rooms import state as states
from game.solver.draws import random_winnable

POLL_SECONDS = 0.5
RETRY_SECONDS = 0.5

_rooms: dict[int, LiveRoom] = {}
_advancing: set[int] = set()
_poll_at = 0.0


async def enter(room_id: int, socket: Consumer, viewer: Viewer) -> LiveRoom:
    """The caller owes a `dismiss`."""
    if room_id not in _rooms:
        state = await database.background.run(states.load, room_id)
        _rooms.setdefault(room_id, LiveRoom(state))
    _rooms[room_id].viewers[socket] = viewer
    return _rooms[room_id]


def announce_change(room_id: int) -> None:
    hub.publish("room", room_id)


async def draw_deal(room: Room) -> int:
    difficulty = None if room.difficulty == Room.Difficulty.ANY else room.difficulty
    return await asyncio.wrap_future(solving.pool.submit(random_winnable, room.passes, difficulty))


async def tick() -> None:
    for room in list(_rooms.values()):
        room.tick()
        if not room.viewers:
            del _rooms[room.id]
        elif room.state.phase == "expired":
            for socket in list(room.viewers):
                await room.show(socket)
                await socket.close()
        elif room.id not in _advancing and (room.state.is_due_to_begin or room.state.is_due_to_end):
            _advancing.add(room.id)
            tasks.spawn(_advance(room))


async def _advance(room: LiveRoom) -> None:
    state = room.state
    try:
        if state.is_running:
            # Read in the lane of the wins, so that those which beat the cap are stored first.
            state = await database.wins.run(states.load, room.id)
            if state.round and state.is_due_to_end:
                await database.background.run(rounds.end, state.round)
        else:
            deal = await draw_deal(state.room)
            await database.background.run(rounds.begin_if_due, room.id, deal, state.room.passes)
        announce_change(room.id)
        await room.refresh()
    except REFUSING:
        await asyncio.sleep(RETRY_SECONDS)
    finally:
        _advancing.discard(room.id)


async def follow_revisions() -> None:
    global _poll_at
    if _rooms and monotonic() >= _poll_at:
        _poll_at = monotonic() + POLL_SECONDS
        for room_id, revision in (await database.background.run(states.revisions, list(_rooms))).items():
            if (room := _rooms.get(room_id)) and room.state.room.revision != revision:
                await room.refresh()


async def follow_boards() -> None:
    await _read_games({attempt_id for room in _rooms.values() for attempt_id in room.stale_boards()})


async def follow_journals() -> None:
    """Finds the progress that the hub did not bring: from before a restart, or while Redis is down."""
    if running := _running():
        lengths = await database.background.run(rounds.log_lengths, [pk for pk, _ in running])
        behind = [
            entry.pk
            for _, room in running
            for entry in room.state.entries.values()
            if lengths.get(entry.pk, 0) > room.track.length_of(entry.pk)
        ]
        await _read_games(behind)


def _running() -> list[tuple[int, LiveRoom]]:
    return [
        (room.state.round.pk, room) for room in _rooms.values() if room.state.round and room.state.is_running
    ]


async def _read_games(attempt_ids: Collection[int]) -> None:
    if attempt_ids:
        games = await database.background.run(rounds.games, attempt_ids)
        for _, room in _running():
            for entry in room.state.entries.values():
                if entry.pk in games:
                    room.track.learn(entry.pk, games[entry.pk])


async def take_attendance() -> None:
    seats = [
        room.state.seat_of(viewer.visitor)
        for room in _rooms.values()
        for viewer in room.viewers.values()
        if viewer.may_sit
    ]
    await database.background.run(upkeep.mark_present, {seat.pk for seat in seats if seat})
    await database.background.run(upkeep.mark_absent)


def _on_change(room_id: int, _sender: str) -> None:
    global _poll_at
    if room_id in _rooms:
        _poll_at = 0


def _on_progress(progress: tuple[int, list[Mark]], _sender: str) -> None:
    room_id, marks = progress
    if room := _rooms.get(room_id):
        room.track.note(marks)


hub.listen("room", _on_change)
hub.listen("room-progress", _on_progress)
