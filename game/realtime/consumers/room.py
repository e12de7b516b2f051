"""`/ws/v1/room/<code>`: a room, for its racers and its watchers."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

import msgspec
from django.utils.translation import gettext_lazy

from accounts import guests
from accounts.models import User
from game.realtime.consumers.base import Consumer
from game.realtime.protocol import room_messages as messages
from game.realtime.protocol.limits import TokenBucket
from game.realtime.protocol.messages import GiveUp, PlayMove
from game.realtime.rooms import deals
from game.realtime.rooms.racer import Racer
from game.realtime.rooms.room import LiveRoom, Viewer
from game.realtime.runtime import Runtime
from game.refusal import Refusal
from game.services import throttle
from game.services.rooms import room_links, rounds, seats

Arguments = ParamSpec("Arguments")


class RoomConsumer(Consumer):
    decoder = messages.decoder
    _room: LiveRoom
    _racer: Racer

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._commands = TokenBucket(per_second=2, burst=30)
        self._has_entered = False

    async def opened(self) -> None:
        runtime, player_id = self.runtime, await self.identify()
        key = self.scope["url_route"]["kwargs"]["code"]
        link = await runtime.lanes.requests.run(room_links.find, key, player_id, self.handshake.address)
        self._viewer = Viewer(player_id, may_sit=link.kind != "watch")
        await self._enter(link.room.pk)

    async def _enter(self, room_id: int) -> None:
        runtime = self.runtime
        room = await runtime.rooms.enter(room_id, self, self._viewer)
        if not self.is_open:
            room.dismiss(self)
            return
        if self._has_entered:
            self._racer.leave()
            self._room.dismiss(self)
        self._viewer.wants_changes, self._viewer.edition = self.handshake.query.get("room") == ["changes"], 0
        self._room, self._racer = room, Racer(runtime.tasks, runtime.desk, self, room, self._viewer)
        self._viewer.on_change, self._has_entered = self._racer.tell_if_ended, True
        # A heat that was just loaded for other entrants may already show this seat as present.
        seat = room.state.seat_of(self._viewer.player_id)
        if not (room.state.kind.cup and seat and seat.is_taken and seat.is_present):
            await room.catch_up(self._viewer)
        if room is self._room:
            await room.admit(self)

    async def settle(self) -> None:
        if self._has_entered:
            await self._racer.referee.settle()

    def release(self) -> None:
        if self._has_entered:
            self._racer.leave()
            self._room.dismiss(self)

    async def on_start(self, _: messages.Start) -> None:
        self._allow_command()
        await self._racer.start()

    async def on_move(self, message: PlayMove) -> None:
        await self._racer.move(message.seq, message.move)

    async def on_give_up(self, _: GiveUp) -> None:
        await self._racer.referee.give_up()

    async def on_join(self, join: messages.Join) -> None:
        await self._change(self._sit, join.name)

    def _sit(self, room_id: int, player_id: int | None, nickname: str) -> None:
        """Seats the player, on a lane's thread. A visitor becomes a guest, by the room page's cookie."""
        if player_id and (player := User.objects.filter(pk=player_id).first()):
            seats.join(room_id, player, nickname)
        elif secret := self.handshake.cookies.get(guests.COOKIE):
            throttle.spend("new_guest", self.handshake.address)
            with guests.enrolling(secret) as guest:
                seats.join(room_id, guest, nickname)
        else:
            raise Refusal(
                "not_allowed",
                gettext_lazy("Allow cookies for this site and reload, so that your seat can be kept."),
            )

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

    async def on_begin(self, _: messages.Begin) -> None:
        state = self._room.state
        self._allow_command()
        state.require_host(self._viewer.player_id)
        if not state.is_running:
            await self._change(rounds.begin, await deals.draw_for_room(state))

    async def on_end(self, _: messages.End) -> None:
        await self._change(rounds.end_early)

    async def on_watch(self, watch: messages.Watch) -> None:
        run = self._racer.referee.run
        if run and run.is_over and not self._room.may_watch(self._viewer.player_id) and self._commands.take():
            await self._room.refresh()  # They have finished this very moment.
        if self.is_open:
            await self._room.watch(self, watch.seat)

    async def _change(
        self,
        service: Callable[Concatenate[int, int | None, Arguments], object],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        """Runs a service that changes the room, and replies with the new `room` frame."""
        self._allow_command()
        await self.runtime.lanes.requests.run(service, self._room.id, self._viewer.player_id, *args, **kwargs)
        self._viewer.player_id = await self.identify()
        self._room.announce_change()
        await self._room.catch_up(self._viewer)
        await self._room.show(self)

    def _allow_command(self) -> None:
        if not self._commands.take():
            raise Refusal("rate_limited", gettext_lazy("Too many requests. Wait a second."))
        if not self._viewer.may_sit:
            raise Refusal("not_allowed", gettext_lazy("A watch link is only for watching."))
