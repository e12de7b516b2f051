"""Setting up, beginning and ending a room's rounds."""

import datetime as dt
from collections.abc import Collection
from dataclasses import asdict
from itertools import groupby
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Max
from django.utils import timezone

from game.engine import Game, Move
from game.models import Attempt, JournalEntry, Room, Round, RoundEntry, Seat
from game.refusal import Refusal
from game.services import attempts
from game.services.ratings import settling
from game.services.rivals import pacers
from game.services.rooms import state as states
from game.services.rooms.ranking import Showing, rank
from game.services.rooms.state import RoomState, editing

COUNTDOWN = dt.timedelta(seconds=5)
GHOST = 0  # Stands for a ghost where racers go by their ids.
PACES = {"fast": pacers.FAST, "steady": pacers.STEADY, "slow": pacers.SLOW}


class Draw(NamedTuple):
    deal: int
    passes: int
    line: tuple[Move, ...] = ()  # one that wins, for a pacer


def configure(room_id: int, host: int | None, /, **settings: int | str) -> None:
    with editing(room_id) as state:
        state.require_host(host)
        if state.phase not in ("lobby", "finished"):
            raise Refusal("not_allowed", "The rules stay as they are until the series ends.")
        Room.objects.filter(pk=room_id).update(**settings)


def set_lock(room_id: int, host: int | None, is_locked: bool) -> None:
    with editing(room_id) as state:
        state.require_host(host)
        Room.objects.filter(pk=room_id).update(is_locked=is_locked)


def get_ready(room_id: int, player_id: int | None) -> None:
    """Asks for the next round, which after the last of a series is a rematch."""
    with editing(room_id) as state:
        seat = state.require_seat(player_id)
        entry = state.entries.get(seat.pk)
        # A press that comes just after the countdown has begun has got what it asked for.
        is_in_time = not state.is_running or (state.room.is_quick and not (entry and entry.attempt.is_open))
        if is_in_time and not seat.ready_at:
            Seat.objects.filter(pk=seat.pk).update(ready_at=timezone.now())


def begin(room_id: int, host: int | None, draw: Draw) -> None:
    with editing(room_id) as state:
        state.require_host(host)
        if not state.is_running:
            deal_in(state, draw)


def deal_in(state: RoomState, draw: Draw, ghost: Attempt | None = None, pace: float | None = None) -> None:
    """Starts the countdown. The caller is `editing` the room."""
    room, previous, seats = state.room, state.round, state.starters
    deal, passes, line = draw
    pacer = None
    if line and (pace := pace or PACES.get(room.pacer)):
        to_beat_the_cap = 900 * room.cap_seconds / len(line)
        pacer = asdict(pacers.run(deal, passes, line, min(pace, to_beat_the_cap)))
    if previous and not previous.is_last:
        series, number, last_number = previous.series, previous.number + 1, previous.last_number
    else:
        series, number, last_number = previous.series + 1 if previous else 1, 1, room.round_count
    starts_at = timezone.now() + COUNTDOWN
    new = room.rounds.create(
        series=series,
        number=number,
        last_number=last_number,
        deal=deal,
        passes=passes,
        ghost=ghost,
        pacer=pacer,
        starts_at=starts_at,
        cap_at=starts_at + dt.timedelta(seconds=room.cap_seconds),
    )
    opened = attempts.start_together([seat.player_id for seat in seats], deal, passes, starts_at)
    RoundEntry.objects.bulk_create(
        RoundEntry(
            attempt=attempt,
            round=new,
            seat=seat,
            field_size=len(seats) + bool(ghost),
            rated_race=new.pk if room.is_quick and not seat.player.is_guest else None,
        )
        for seat, attempt in zip(seats, opened, strict=True)
    )
    # In a quick race, whoever came a moment too late still wants the next one.
    (room.seats.filter(entries__round=new) if room.is_quick else room.seats).update(ready_at=None)
    Room.objects.filter(pk=room.pk).update(is_gathering=False)


def end_early(room_id: int, host: int | None) -> None:
    with editing(room_id) as state:
        state.require_host(host)
        if state.phase == "countdown":
            raise Refusal("not_allowed", "The round has not started yet.")
    if state.round and state.is_running:
        end(state.round)


def end(running: Round) -> None:
    """Safe to repeat, and to run in several processes at once."""
    ended_at = min(timezone.now(), running.cap_at)
    unfinished = running.entries.filter(attempt__status=Attempt.Status.OPEN)
    _drop_no_shows(running)
    unfinished.filter(round__room__is_quick=True, seat__is_present=False).update(is_forfeit=True)
    # One at a time: holding several could deadlock with the journal, which locks its batch in any order.
    for attempt_id in unfinished.values_list("pk", flat=True):
        attempts.stop(attempt_id, at=ended_at)
    with states.locking(running.room_id):
        if Round.objects.filter(pk=running.pk, ended_at=None).update(ended_at=ended_at):
            award_places(running)
            settling.settle(running.pk)


def _drop_no_shows(running: Round) -> None:
    """In a quick race, whoever never asked for their cards did not race. Asking raises the lease."""
    untouched = Attempt.objects.filter(status=Attempt.Status.OPEN, lease=1, journal__seq__isnull=True)
    with transaction.atomic():
        no_shows = untouched.filter(round_entry__round=running, round_entry__round__room__is_quick=True)
        if count := no_shows.delete()[1].get(Attempt._meta.label):
            running.entries.update(field_size=F("field_size") - count)


def award_places(ended: Round) -> None:
    """A pacer takes no place and gives no point."""
    entries = list(ended.entries.select_related("attempt__player"))
    showings = {entry.pk: _showing(entry.attempt, entry.is_forfeit) for entry in entries}
    if ended.ghost:
        showings[GHOST] = _showing(ended.ghost)
    awards = rank(showings)
    for entry in entries:
        entry.place, entry.points = awards[entry.pk]
    RoundEntry.objects.bulk_update(entries, ["place", "points"])


def _showing(attempt: Attempt, is_forfeit: bool = False) -> Showing:
    # A suspended player is not shown, and so must not stand ahead of anyone.
    return Showing(attempt.left, attempt.time_ms, is_forfeit or not attempt.player.is_active)


def log_lengths(round_ids: Collection[int]) -> dict[int, int]:
    """How many entries each open attempt of these rounds has stored."""
    stored = JournalEntry.objects.filter(attempt__round_entry__round__in=round_ids)
    return dict(stored.values_list("attempt").annotate(Max("seq")))


def games(attempt_ids: Collection[int]) -> dict[int, Game]:
    """Those of these attempts that are open and have a move, as stored."""
    stored = JournalEntry.objects.filter(attempt__in=attempt_ids).order_by("attempt", "seq")
    rows = stored.values_list("attempt", "attempt__deal", "attempt__passes", "move")
    return {
        attempt_id: Game.from_deal(deal, passes).replay(row[3] for row in log)
        for (attempt_id, deal, passes), log in groupby(rows, key=lambda row: row[:3])
    }
