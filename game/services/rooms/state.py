"""Loads and locks a room's stored state, and works out its phase, host and deadlines."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from django.db import transaction
from django.db.models import Max, Sum
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.models import Attempt, Rating, Room, Round, RoundEntry, Seat
from game.models.rating import PROVISIONAL_ROUNDS
from game.refusal import Refusal
from game.services.rivals import ghosts
from game.services.rivals.ghosts import Ghost
from game.services.rooms import kinds

Phase: TypeAlias = Literal["lobby", "countdown", "racing", "results", "finished", "expired"]

# Once all who are here have finished, those who are away get this long to come back.
AWAY_WAIT = dt.timedelta(seconds=15)
# Moves that beat the cap may still be in some process's journal.
CAP_GRACE = dt.timedelta(seconds=1)
# An attempt has this lease until its racer asks for their cards.
FIRST_LEASE = 1


@dataclass(frozen=True)
class RoomState:
    """A snapshot of a room at one revision. Suspended accounts are left out."""

    room: Room
    seats: dict[int, Seat]  # in order of arrival
    round: Round | None = None  # the latest
    entries: dict[int, RoundEntry] = field(default_factory=dict)  # that round's, by seat
    scores: dict[int, int] = field(default_factory=dict)  # that series', by seat
    ghost: Attempt | None = None
    provisional: frozenset[int] = frozenset()  # the rated players whose ratings are provisional

    @property
    def phase(self) -> Phase:
        if self.room.is_expired:
            return "expired"
        if not self.round:
            return "lobby"
        if self.round.ended_at:
            return "finished" if self.round.is_last else "results"
        return "countdown" if timezone.now() < self.round.starts_at else "racing"

    @property
    def is_running(self) -> bool:
        return bool(self.round and not self.round.ended_at)

    @cached_property
    def kind(self) -> kinds.Kind:
        return kinds.of(self.room)

    @cached_property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.is_taken and seat.is_present]

    @cached_property
    def starters(self) -> list[Seat]:
        """Returns the seats that would race if a round began now."""
        return [seat for seat in self.present if seat.ready_at or not self.kind.needs_ready]

    @property
    def host(self) -> Seat | None:
        """Returns the earliest arrival who is present, so a host who steps out is host again on returning."""
        return self.present[0] if self.present and self.kind.has_host else None

    @cached_property
    def due_at(self) -> dt.datetime | None:
        """Returns when the next round will begin without the host starting it, or None."""
        return None if self.is_running else self.kind.due_at(self.seats.values(), self.present, self.round)

    @cached_property
    def ends_at(self) -> dt.datetime | None:
        """Returns when the round will end, if someone is waiting and only absent racers are unfinished."""
        if not self.kind.ends_own_rounds:
            return None
        games = [(self.seats[seat_id], entry.attempt) for seat_id, entry in self.entries.items()]
        awaited = [seat for seat, attempt in games if attempt.is_open]
        waiting = [attempt.finished_at for seat, attempt in games if seat.is_taken and seat.is_present]
        if not (awaited and waiting) or any(seat.is_present for seat in awaited):
            return None
        return max(filter(None, [*waiting, *(seat.away_since for seat in awaited)])) + AWAY_WAIT

    @property
    def is_due_to_begin(self) -> bool:
        return bool(self.due_at and self.due_at <= timezone.now())

    @property
    def is_due_to_end(self) -> bool:
        if not (self.kind.ends_own_rounds and self.round and self.phase == "racing"):
            return False
        deadlines = filter(None, [self.round.cap_at + CAP_GRACE, self.ends_at])
        return timezone.now() >= min(deadlines) or self.has_no_open_game

    @property
    def is_due_to_deal_out(self) -> bool:
        """Whether the wait is over for a racer who had not asked for their cards when this was read."""
        if not (self.kind.start_wait and self.round and self.is_running):
            return False
        games = (entry.attempt for entry in self.entries.values())
        is_late = timezone.now() >= self.round.starts_at + self.kind.start_wait
        return is_late and any(game.is_open and game.lease == FIRST_LEASE for game in games)

    @property
    def has_no_open_game(self) -> bool:
        entries = self.entries.items()
        return not any(entry.attempt.is_open and self.seats[seat_id].is_taken for seat_id, entry in entries)

    @cached_property
    def recording(self) -> Ghost | None:
        """Returns the round's ghost or pacer."""
        if (run := self.ghost) and run.time_ms is not None:
            return Ghost(str(run.player), "recorded", run.time_ms, ghosts.progress_of(run))
        return Ghost(**self.round.pacer) if self.round and self.round.pacer else None

    @cached_property
    def _by_player(self) -> dict[int | None, Seat]:
        return {seat.player_id: seat for seat in self.seats.values()}

    def seat_of(self, player_id: int | None) -> Seat | None:
        """Returns the player's seat, even one that they have left."""
        return self._by_player.get(player_id)

    def entry_of(self, player_id: int | None) -> RoundEntry | None:
        seat = self.seat_of(player_id)
        return self.entries.get(seat.pk) if seat else None

    def require_seat(self, player_id: int | None) -> Seat:
        seat = self.seat_of(player_id)
        if not seat or not seat.is_taken:
            raise Refusal("not_allowed", gettext_lazy("Join the room first."))
        return seat

    def require_host(self, player_id: int | None) -> Seat:
        if (seat := self.require_seat(player_id)) != self.host:
            raise Refusal("not_allowed", gettext_lazy("Only the host can do that."))
        return seat


def require_unexpired(room: Room) -> None:
    if room.is_expired:
        raise Refusal(
            "room_expired", gettext_lazy("This room has expired. A room closes after a day without use.")
        )


def load(room_id: int) -> RoomState:
    return load_together([room_id])[room_id]


def load_together(room_ids: Collection[int]) -> dict[int, RoomState]:
    """Returns the state of each of these rooms that exists, in as few queries as one room takes."""
    # The revisions are read first. Whatever changes during the later queries raises one, and is read again.
    return _read(Room.objects.select_related("cup").in_bulk(room_ids))


@contextmanager
def locking(room_id: int) -> Iterator[Room]:
    """Locks the room's row in a transaction so that changes take turns, and then raises its revision."""
    with transaction.atomic():
        yield Room.objects.select_for_update(no_key=True).get(pk=room_id)
        Room.objects.filter(pk=room_id).revise()


@contextmanager
def editing(room_id: int) -> Iterator[RoomState]:
    """Locks the room and yields its state for a player's change, which also postpones its expiry."""
    with locking(room_id) as room:
        require_unexpired(room)
        yield _read({room_id: room})[room_id]
        Room.objects.filter(pk=room_id).update(active_at=timezone.now())


def _read(rooms: dict[int, Room]) -> dict[int, RoomState]:
    newest = Round.objects.filter(room__in=rooms).values("room").annotate(last=Max("pk")).values("last")
    latest = {
        each.room_id: each for each in Round.objects.filter(pk__in=newest).select_related("ghost__player")
    }
    played = RoundEntry.objects.filter(round__in=latest.values()).select_related("attempt")
    entries = {entry.seat_id: entry for entry in played}
    seats: dict[int, dict[int, Seat]] = defaultdict(dict)
    members = Seat.objects.filter(room__in=rooms, player__is_active=True).select_related("player")
    for seat in members.order_by("joined_at", "pk"):
        seats[seat.room_id][seat.pk] = seat
    points = _points_in_series(latest.values())
    rated = [entry.attempt.player_id for entry in entries.values() if entry.rated_at]
    unsure = Rating.objects.filter(player__in=rated, rounds__lt=PROVISIONAL_ROUNDS)
    provisional = frozenset(unsure.values_list("player", flat=True))

    states = {}
    for room_id, room in rooms.items():
        own_seats = seats[room_id]
        if not (race := latest.get(room_id)):
            states[room_id] = RoomState(room, own_seats)
            continue
        states[room_id] = RoomState(
            room,
            own_seats,
            race,
            entries={seat_id: entries[seat_id] for seat_id in own_seats if seat_id in entries},
            scores={
                seat_id: points[seat_id, race.series]
                for seat_id, seat in own_seats.items()
                if (seat_id, race.series) in points and _keeps_score(seat, race)
            },
            ghost=race.ghost if race.ghost and race.ghost.player.is_active else None,
            provisional=provisional,
        )
    return states


def _points_in_series(latest: Collection[Round]) -> dict[tuple[int | None, int | None], int]:
    """Returns the points so far in these rounds' series, by seat and series."""
    series = RoundEntry.objects.filter(
        round__room__in=[each.room_id for each in latest], round__series__in={each.series for each in latest}
    )
    totals = series.values_list("seat", "round__series").annotate(Sum("points"))
    return {(seat_id, number): total for seat_id, number, total in totals}


def _keeps_score(seat: Seat, latest: Round) -> bool:
    """Returns whether the seat has a score. A removal takes it away, unless the series was over."""
    if seat.status != Seat.Status.REMOVED:
        return True
    return bool(latest.is_last and latest.ended_at and seat.removed_at and seat.removed_at >= latest.ended_at)
