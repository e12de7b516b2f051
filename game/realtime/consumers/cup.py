"""`/ws/v1/room/cup-<id>`: a cup, for one of its entrants. The socket follows them from heat to heat."""

from accounts.models import User
from game.realtime.consumers.room import RoomConsumer
from game.realtime.cups.cup import Entrant, LiveCup
from game.realtime.protocol import room_messages as messages
from game.realtime.protocol.limits import IpLimits
from game.realtime.rooms.room import Viewer
from game.refusal import Refusal
from game.services.cups import capacity, entries, timetable


class CupConsumer(RoomConsumer):
    _cup: LiveCup | None = None

    def counted_in(self) -> IpLimits:
        return self.runtime.roster.cup_addresses

    async def opened(self) -> None:
        cups, player_id = self.runtime.cups, await self.identify()
        cup = await cups.find(self.scope["url_route"]["kwargs"]["slug"])
        self._viewer = Viewer(player_id, may_sit=True)
        await self._enter(await self._heat_of(cup, player_id))
        if self.is_open and player_id:
            self._cup = cup
            await cup.admit(self, Entrant(player_id, self._move_to))
            await self._move_to(cup.state.heats.get(player_id, self._room.id))

    async def _heat_of(self, cup: LiveCup, player_id: int | None) -> int:
        try:
            return await self.runtime.cups.heat_of(cup, player_id)
        except Refusal as refusal:
            # It would be no help to tell them to enter a cup that has no place left.
            full = await self.runtime.lanes.requests.run(capacity.obstacle_for, cup.state.cup)
            raise full or refusal from None

    async def _move_to(self, room_id: int) -> None:
        # Heats are made after the rooms that entrants wait in, so a lower id is out of date.
        if self.is_open and room_id > self._room.id:
            await self._enter(room_id)

    def release(self) -> None:
        super().release()
        if self._cup:
            self._cup.dismiss(self)

    def _sit(self, room_id: int, player_id: int | None, nickname: str) -> None:
        cup = timetable.find(self.scope["url_route"]["kwargs"]["slug"])
        entries.enter(cup, User.objects.get(pk=player_id or 0), nickname)

    async def on_leave(self, leave: messages.Leave) -> None:
        if self._cup:
            await self.runtime.lanes.requests.run(
                entries.withdraw, self._cup.state.cup.pk, self._viewer.player_id
            )
        await super().on_leave(leave)
