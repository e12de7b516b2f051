"""`/ws/v1/room/<code>`: a room, for its racers and its watchers."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

import msgspec

from game.realtime import database
from game.realtime.limits import Allowance
from game.realtime.protocol import Refusal
from game.realtime.rooms import following, messages
from game.realtime.rooms.live import Viewer
from game.realtime.rooms.racer import Racer
from game.services.rooms import doors, quick, rounds, seats, upkeep
from game.services.rooms.visitors import GUEST_COOKIE, Visitor

Arguments = ParamSpec("Arguments")


class RoomConsumer(Racer):
    decoder = messages.decoder

    def __init__(self) -> None:
        super().__init__()
        self._viewer: Viewer | None = None
        self._commands = Allowance(per_second=2, burst=30)

    async def opened(self) -> None:
        identity = await self.identify()
        self.visitor = Visitor.of(
            identity.player_id if identity else None, self.handshake.cookies.get(GUEST_COOKIE, "")
        )
        key = self.scope["url_route"]["kwargs"]["code"]
        door = await database.requests.run(doors.find, key, self.visitor, self.handshake.address)
        viewer = Viewer(self.visitor, door.kind != "watch", self.follow_result)
        self.room, self._viewer = await following.enter(door.room.pk, self, viewer), viewer
        await self._catch_up()
        await self.room.admit(self)

    async def _catch_up(self) -> None:
        await self.room.refresh()
        seat = self.room.state.seat_of(self.visitor)
        if seat and not seat.is_present and self._viewer and self._viewer.may_sit:
            await database.requests.run(upkeep.mark_present, [seat.pk])
            following.announce_change(self.room.id)
            await self.room.refresh()

    def release(self) -> None:
        super().release()
        if self._viewer:
            self.room.dismiss(self)

    async def on_join(self, join: messages.Join) -> None:
        await self._change(seats.join, join.name)

    async def on_leave(self, _: messages.Leave) -> None:
        await self.settle()
        await self._change(seats.leave)

    async def on_remove(self, remove: messages.Remove) -> None:
        await self._change(seats.remove, remove.seat)

    async def on_lock(self, lock: messages.Lock) -> None:
        await self._change(rounds.set_lock, lock.locked)

    async def on_configure(self, configure: messages.Configure) -> None:
        chosen = {name: value for name, value in msgspec.structs.asdict(configure).items() if value}
        await self._change(rounds.configure, **chosen)

    async def on_ready(self, _: messages.Ready) -> None:
        await self._change(rounds.get_ready)

    async def on_ghost(self, ghost: messages.RaceGhost) -> None:
        await self._change(quick.race_ghost, ghost.played)

    async def on_begin(self, _: messages.Begin) -> None:
        state = self.room.state
        self._allow_command()
        state.require_host(self.visitor)
        if not state.is_running:
            await self._change(rounds.begin, await following.draw_deal(state.room), state.room.passes)

    async def on_start(self, _: messages.Start) -> None:
        self._allow_command()
        await self.pick_up()

    async def on_watch(self, watch: messages.Watch) -> None:
        if watch.seat is not None:
            if (
                self.run
                and self.run.is_over
                and not self.room.may_watch(self.visitor)
                and self._commands.take()
            ):
                await self.room.refresh()  # They have finished this very moment.
            if not self.room.may_watch(self.visitor):
                raise Refusal("not_allowed", "Boards open after the start, to those not racing.")
            if watch.seat not in self.room.state.entries:
                raise Refusal("not_allowed", "That player has no board in this round.")
        if self.is_open:
            await self.room.watch(self, watch.seat)

    async def _change(
        self,
        service: Callable[Concatenate[int, Visitor, Arguments], object],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        """The answer is the new `room`."""
        self._allow_command()
        await database.requests.run(service, self.room.id, self.visitor, *args, **kwargs)
        following.announce_change(self.room.id)
        await self._catch_up()
        await self.room.show(self)

    def _allow_command(self) -> None:
        if not self._commands.take():
            raise Refusal("rate_limited", "Too many requests. Wait a second.")
        if not (self._viewer and self._viewer.may_sit):
            raise Refusal("not_allowed", "A watch link is only for watching.")
