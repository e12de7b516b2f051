"""One cup in this process: its standings, each racer's live place, and the sockets of its racers."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from itertools import islice
from time import monotonic
from typing import NamedTuple

from game.models import Attempt, Cup, CupEntry
from game.realtime.process.audience import Audience
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.cup_frames import CupNews, CupPlace, CupRow, OwnCupRow
from game.realtime.protocol.room_frames import RatingNews
from game.realtime.protocol.wire import encode, with_you
from game.realtime.rooms.room import LiveRoom
from game.services.cups.state import CupState
from game.services.rooms.ranking import cup_places
from game.times import epoch_ms

LEADERS = 10
# At most this many frames a second are sent only to say that more have entered.
COUNTS_A_SECOND = 100


class Entrant(NamedTuple):
    player_id: int
    move_to: Callable[[int], Awaitable[None]]  # Moves their socket to the heat with this room id.


class LiveCup:
    def __init__(self, state: CupState, tasks: Tasks) -> None:
        self.state = state
        self._entered, self._made_at = 0, 0.0
        self.entrants: dict[Peer, Entrant] = {}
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
        """Takes the cup's new state, and moves each entrant's socket to their heat."""
        if state.cup.round_number != self.state.cup.round_number:
            self._places = {}
        self.state = state
        self._make_frame(entered)
        moving = [each for each in self.entrants.values() if each.player_id in state.heats]
        await asyncio.gather(*(each.move_to(state.heats[each.player_id]) for each in moving))

    def count_entries(self, entered: int) -> None:
        """Shows a new count of entrants. Everyone is sent it, so a larger cup does this less often."""
        has_waited = monotonic() - self._made_at >= len(self.entrants) / COUNTS_A_SECOND
        if not self._frame or (entered != self._entered and has_waited):
            self._make_frame(entered)

    def _make_frame(self, entered: int) -> None:
        cup = self.state.cup
        ranked = (entry for entry in self.state.entries.values() if entry.rank)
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
        self._edition, self._frame = (cup.revision, entered), encode(news)
        self._entered, self._made_at = entered, monotonic()

    def place_racers(self, heats: list[LiveRoom]) -> None:
        """Ranks the whole cup as the break would, if the round ended now."""
        cup, entries = self.state.cup, self.state.entries
        missed = [None] * cup.rounds_ended
        rounds = {player_id: [*(entry.rounds or missed), None] for player_id, entry in entries.items()}
        # Whoever has raced and yet has no rank has a time that is held or hidden.
        doubted = {player_id for player_id, entry in entries.items() if not entry.rank and entry.took_part}
        for heat in heats:
            if not heat.state.round or heat.state.round.number != cup.round_number:
                return  # It is about to be read again.
            for entry in heat.state.entries.values():
                player_id, result = entry.attempt.player_id, heat.track.result_so_far(entry)
                so_far = {"left": result.left, "time_ms": result.time_ms}
                rounds.setdefault(player_id, [*missed, None])[-1] = so_far
                if entry.attempt.review != Attempt.Review.CLEAR:
                    doubted.add(player_id)
        self._places = cup_places({racer: each for racer, each in rounds.items() if racer not in doubted})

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
