"""One cup in this process: its standings, each racer's live place, and the sockets of its racers."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from itertools import islice
from typing import NamedTuple

from game.engine.rules import PYRAMID_SIZE
from game.models import Attempt, Cup, CupEntry
from game.realtime.process.audience import Audience
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.cup_frames import CupNews, CupPlace, CupRow, OwnCupRow
from game.realtime.protocol.room_frames import RatingNews
from game.realtime.protocol.wire import encode, with_you
from game.services.cups.state import CupState, Game
from game.services.rooms.ranking import cup_total, places
from game.times import epoch_ms

LEADERS = 10


class Entrant(NamedTuple):
    player_id: int
    move_to: Callable[[int], Awaitable[None]]  # Moves their socket to the heat with this room id.


class LiveCup:
    def __init__(self, state: CupState, tasks: Tasks) -> None:
        self.state, self.entered = state, 0
        self.entrants: dict[Peer, Entrant] = {}
        self.cards_left: dict[int, int] = {}  # by attempt, as the heats report it
        self._places: dict[int, int] = {}
        self._edition: Hashable = None
        self._frame = ""
        self._news = Audience(tasks, lambda _: self._edition, self._frame_for)
        self._own_place = Audience(tasks, self._place_of, lambda _, place: encode(CupPlace(*place)))

    async def admit(self, peer: Peer, entrant: Entrant) -> None:
        self.entrants[peer] = entrant
        await self._news.add(peer)
        await self._own_place.add(peer)

    def dismiss(self, peer: Peer) -> None:
        self.entrants.pop(peer, None)
        self._news.discard(peer)
        self._own_place.discard(peer)

    async def update(self, state: CupState, entered: int) -> None:
        is_new, cup = state is not self.state, state.cup
        if cup.round_number != self.state.cup.round_number:
            self.cards_left, self._places = {}, {}
        self.state, self.entered = state, entered
        if (edition := (cup.revision, entered)) != self._edition:
            ranked = (entry for entry in state.entries.values() if entry.rank)
            news = CupNews(
                id=cup.slug,
                title=str(cup),
                phase=cup.phase,
                public=cup.is_public,
                held_up=cup.was_held_up,
                starts_at=epoch_ms(cup.starts_at),
                round=cup.round_number,
                round_starts_at=epoch_ms(cup.round_starts_at),
                entered=entered,
                ranked=cup.field_size,
                standings=[CupRow(*_row(entry)) for entry in islice(ranked, LEADERS)],
            )
            self._edition, self._frame = edition, encode(news)
        if is_new:
            moving = [each for each in self.entrants.values() if each.player_id in state.heats]
            await asyncio.gather(*(each.move_to(state.heats[each.player_id]) for each in moving))

    def place_racers(self, games: list[Game]) -> None:
        """Ranks the whole cup as if the round ended now."""
        totals, cup = {}, self.state.cup
        for game in games:
            is_open = game.status == Attempt.Status.OPEN
            left = self.cards_left.get(game.attempt_id, PYRAMID_SIZE) if is_open else game.left
            entry = self.state.entries.get(game.player_id)
            earlier = (entry and entry.rounds) or [None] * cup.rounds_ended
            totals[game.player_id] = cup_total([*earlier, {"left": left, "time_ms": game.time_ms}])
        self._places = places(totals)

    def _place_of(self, peer: Peer) -> tuple[int, int, int] | None:
        cup, place = self.state.cup, self._places.get(self.entrants[peer].player_id)
        return (
            (cup.round_number, place, len(self._places)) if place and cup.phase == Cup.Phase.ROUND else None
        )

    def _frame_for(self, peer: Peer, _news: object) -> str:
        if not (entry := self.state.entries.get(self.entrants[peer].player_id)):
            return with_you(self._frame, None)
        is_provisional = entry.player_id in self.state.provisional
        rating = (
            None if entry.rating is None else RatingNews(entry.rating, entry.rating_change, is_provisional)
        )
        return with_you(self._frame, OwnCupRow(*_row(entry), entry.rounds, rating))


def _row(entry: CupEntry) -> tuple[int | None, str, bool, int, int, int]:
    moved = entry.earlier_rank - entry.rank if entry.rank and entry.earlier_rank else 0
    return entry.rank, entry.name, entry.player.is_guest, entry.left, entry.time_ms, moved
