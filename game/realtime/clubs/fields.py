"""Who is racing the daily in each club. It copies from the day's field, so a move costs a club nothing."""

import datetime as dt
from collections import defaultdict
from typing import Any, NamedTuple

from game.realtime.daily.day import LiveDay
from game.realtime.daily.field import Field, Runner
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes
from game.realtime.process.peer import Peer
from game.services.clubs import members
from game.services.clubs.members import Membership

# Enough rows to show a whole school class.
LEADERS = 40


class _Racer(NamedTuple):
    player_id: int
    day: LiveDay


class ClubFields:
    def __init__(self, lanes: Lanes, hub: Hub) -> None:
        self._lanes, self._hub = lanes, hub
        self._racers: dict[Peer, _Racer] = {}
        self._places: dict[int, list[Membership]] = {}
        self._fields: dict[tuple[int, dt.date], Field] = {}
        hub.listen("club-digest", self._hear_digest)

    def of(self, club_id: int, date: dt.date) -> Field:
        def publish(*digest: Any) -> None:
            self._hub.publish("club-digest", (club_id, date.isoformat(), *digest))

        if (club_id, date) not in self._fields:
            self._fields[club_id, date] = Field(publish, LEADERS)
        return self._fields[club_id, date]

    def enter(self, racer: Peer, day: LiveDay) -> None:
        if racer.is_open and racer.identity:
            self._racers[racer] = _Racer(racer.identity.player_id, day)

    def leave(self, racer: Peer) -> None:
        if racer in self._racers:
            self._racers.pop(racer).day.club_fields.pop(racer, None)

    async def read_memberships(self) -> None:
        """Reloads the racers' memberships, so that joining, leaving or a new nickname shows during a game."""
        if player_ids := {racer.player_id for racer in self._racers.values()}:
            self._places = await self._lanes.background.run(members.memberships_by_player, player_ids)

    async def tick(self) -> None:
        runners: dict[Field, dict[Peer, Runner]] = defaultdict(dict)
        for peer, (player_id, day) in self._racers.items():
            fields = []
            if (places := self._places.get(player_id)) and (runner := day.field.runner(peer)):
                for club_id, nickname in places:
                    fields.append(field := self.of(club_id, day.date))
                    runners[field][peer] = runner._replace(name=nickname) if nickname else runner
            day.club_fields[peer] = fields
        for key, field in list(self._fields.items()):
            field.set_runners(runners.get(field, {}))
            field.tick()
            if field.is_empty:
                del self._fields[key]

    def _hear_digest(self, digest: tuple[Any, ...], sender: str) -> None:
        club_id, date, *parts = digest
        self.of(club_id, dt.date.fromisoformat(date)).hear(sender, *parts)
