"""Setting up, beginning and ending a room's rounds."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from itertools import chain
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.engine import Move
from game.models import Attempt, Cup, JournalEntry, Room, Round, RoundEntry, Seat, sql
from game.models.cup import ROUNDS
from game.refusal import Refusal
from game.services.attempts import attempts
from game.services.ratings import settling
from game.services.rivals import pacers
from game.services.rooms import kinds
from game.services.rooms import state as states
from game.services.rooms.ranking import RoundResult, round_places, round_points
from game.services.rooms.state import FIRST_LEASE, RoomState, editing

COUNTDOWN = dt.timedelta(seconds=5)
GHOST = 0  # The id that stands for a ghost among the racers' ids.
PACES = {"fast": pacers.FAST, "steady": pacers.STEADY, "slow": pacers.SLOW}


class Draw(NamedTuple):
    deal: int
    passes: int
    line: tuple[Move, ...] = ()  # a winning line, for a pacer to play


def configure(room_id: int, host: int | None, /, **settings: int | str) -> None:
    with editing(room_id) as state:
        state.require_host(host)
        if state.phase not in ("lobby", "finished"):
            raise Refusal("not_allowed", gettext_lazy("The rules stay as they are until the series ends."))
        Room.objects.filter(pk=room_id).update(**settings)


def set_lock(room_id: int, host: int | None, is_locked: bool) -> None:
    with editing(room_id) as state:
        state.require_host(host)
        Room.objects.filter(pk=room_id).update(is_locked=is_locked)


def get_ready(room_id: int, player_id: int | None) -> None:
    """Marks the player as ready for the next round, or for a rematch if the series has ended."""
    with editing(room_id) as state:
        seat = state.require_seat(player_id)
        entry = state.entries.get(seat.pk)
        # A press just after the countdown begins is ignored, since the round it asked for has begun.
        is_in_time = not state.is_running or (
            state.kind.needs_ready and not (entry and entry.attempt.is_open)
        )
        if is_in_time and not seat.ready_at:
            Seat.objects.filter(pk=seat.pk).update(ready_at=timezone.now())


def begin(room_id: int, host: int | None, draw: Draw) -> None:
    with editing(room_id) as state:
        state.require_host(host)
        if not state.is_running:
            deal_in(state, draw)


def deal_in(state: RoomState, draw: Draw, ghost: Attempt | None = None, pace: float | None = None) -> None:
    """Creates the next round and starts its countdown. The caller must be `editing` the room."""
    room, previous, seats = state.room, state.round, state.starters
    pace = pace or PACES.get(room.pacer)
    if previous and not previous.is_last:
        series, number, last_number = previous.series, previous.number + 1, previous.last_number
    else:
        series, number, last_number = previous.series + 1 if previous else 1, 1, room.round_count
    starts_at = timezone.now() + COUNTDOWN
    new = room.rounds.create(
        series=series,
        number=number,
        last_number=last_number,
        deal=draw.deal,
        passes=draw.passes,
        ghost=ghost,
        pacer=pacer_for(draw, pace, room.cap_seconds) if pace else None,
        starts_at=starts_at,
        cap_at=starts_at + dt.timedelta(seconds=room.cap_seconds),
    )
    open_entries([(new, seat) for seat in seats], state.kind)
    # Where a seat has to ask for each round, whoever came a moment too late still wants the next one.
    served = room.seats.filter(entries__round=new) if state.kind.needs_ready else room.seats
    served.update(ready_at=None)
    Room.objects.filter(pk=room.pk).update(is_gathering=False)


def pacer_for(draw: Draw, pace: float, cap_seconds: int) -> dict[str, Any] | None:
    """Returns a computer's run as a round stores it, or None if the draw has no winning line."""
    if not draw.line:
        return None
    to_beat_the_cap = 900 * cap_seconds / len(draw.line)
    return asdict(pacers.run(draw.deal, draw.passes, draw.line, min(pace, to_beat_the_cap)))


def new_in_cup(cup: Cup, room_id: int, draw: Draw, pacer: dict[str, Any] | None = None) -> Round:
    """Returns one heat's part of the cup's round, unsaved."""
    return Round(
        room_id=room_id,
        series=1,
        number=cup.round_number,
        last_number=ROUNDS,
        deal=draw.deal,
        passes=draw.passes,
        pacer=pacer,
        starts_at=cup.round_starts_at,
        cap_at=cup.cap_at,
    )


def of_cup(cup: Cup) -> list[Round]:
    return list(Round.objects.filter(room__cup=cup, number=cup.round_number))


def open_entries(starters: Sequence[tuple[Round, Seat]], kind: kinds.Kind) -> None:
    """Gives each seat an attempt in its round. The rounds share one deal and one start."""
    if not starters:
        return
    first, sizes = starters[0][0], Counter(each.pk for each, _ in starters)
    players = [seat.player_id for _, seat in starters]
    opened = attempts.start_together(players, first.deal, first.passes, first.starts_at)
    RoundEntry.objects.bulk_create(
        RoundEntry(
            attempt=attempt,
            round=each,
            seat=seat,
            field_size=sizes[each.pk] + bool(each.ghost_id),
            rated_race=each.pk if kind.rates_rounds and not seat.player.is_guest else None,
            is_proof=kind.proves_pace(each),
            cup=kind.cup,
            cup_round=each.number if kind.cup else None,
        )
        for (each, seat), attempt in zip(starters, opened, strict=True)
    )


def end_early(room_id: int, host: int | None) -> None:
    with editing(room_id) as state:
        state.require_host(host)
        if state.phase == "countdown":
            raise Refusal("not_allowed", gettext_lazy("The round has not started yet."))
    if state.round and state.is_running:
        end(state.round)


def end(running: Round) -> None:
    """Ends the round, awards places and rates it. Safe to repeat, even in several processes at once."""
    ended_at, kind = min(timezone.now(), running.cap_at), kinds.of(running.room)
    stop_games([running], ended_at, kind)
    with states.locking(running.room_id):
        if close([running], ended_at, kind):
            settling.settle(running.pk)


@transaction.atomic
def deal_out(running: Round) -> None:
    """Takes those who have not asked for their cards out of a round that has begun."""
    _delete_unseen_games([running])
    Room.objects.filter(pk=running.room_id).revise()


@transaction.atomic
def _delete_unseen_games(running: Sequence[Round]) -> None:
    games = Attempt.objects.filter(round_entry__round__in=running, status=Attempt.Status.OPEN)
    unseen = games.filter(~Exists(JournalEntry.objects.filter(attempt=OuterRef("pk"))), lease=FIRST_LEASE)
    # The lock settles it for a racer who is asking for their cards at this very moment.
    locked = unseen.order_by("pk").select_for_update(of=["self"]).values_list("pk", flat=True)
    Attempt.objects.filter(pk__in=list(locked)).delete()


def stop_games(running: Sequence[Round], at: dt.datetime, kind: kinds.Kind) -> None:
    if not kind.keeps_unseen_games:
        _delete_unseen_games(running)
    unfinished = RoundEntry.objects.filter(round__in=running, attempt__status=Attempt.Status.OPEN)
    if kind.rates_rounds:
        unfinished.filter(seat__is_present=False).update(is_forfeit=True)
    attempts.stop_together(list(unfinished.order_by("pk").values_list("pk", flat=True)), at)


def close(running: Sequence[Round], at: dt.datetime, kind: kinds.Kind) -> bool:
    """Awards the places and points, and returns True, unless that is done already."""
    if not Round.objects.filter(pk__in=[each.pk for each in running], ended_at=None).update(ended_at=at):
        return False
    entries = RoundEntry.objects.filter(round__in=running).select_related("attempt__player")
    by_round = defaultdict(list)
    for entry in entries.defer("attempt__times", "attempt__log"):
        by_round[entry.round_id].append(entry)
    for ended in running:
        results = {entry.pk: _result_of(entry.attempt, entry.is_forfeit) for entry in by_round[ended.pk]}
        if ended.ghost:
            results[GHOST] = _result_of(ended.ghost)
        points = round_points(results)  # Beating a pacer earns no point.
        if ended.pacer and kind.pacer_takes_place:
            results[GHOST] = RoundResult(0, ended.pacer["time_ms"])
        places = round_places(results)
        for entry in by_round[ended.pk]:
            entry.place, entry.points, entry.field_size = places[entry.pk], points[entry.pk], len(places)
    sql.save_all(list(chain(*by_round.values())), ["place", "points", "field_size"])
    return True


def _result_of(attempt: Attempt, is_forfeit: bool = False) -> RoundResult:
    # A suspended player is not shown, and so must not stand ahead of anyone.
    return RoundResult(attempt.left, attempt.time_ms, is_forfeit or not attempt.player.is_active)
