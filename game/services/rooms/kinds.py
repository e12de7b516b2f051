"""The three kinds of room, and all that sets them apart. docs/rooms.md and docs/cups.md explain each."""

import datetime as dt
from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from game.models import Cup, Room, Round, Seat

Name: TypeAlias = Literal["private", "quick", "heat"]

QUICK_WAIT = dt.timedelta(seconds=10)
# Someone who asks to race again waits this long for a rival who is still reading the result.
REMATCH_WAIT = dt.timedelta(seconds=30)
# A quick race waits this long for someone whose page is still loading.
ARRIVAL_WAIT = dt.timedelta(seconds=5)
# Whoever has not asked for their cards this long after a quick race's start is left out of it.
START_WAIT = dt.timedelta(seconds=5)
# Whoever is not racing sees a public cup's boards this late, so that copying the leader cannot win.
WATCH_DELAY = dt.timedelta(seconds=30)


class Kind:
    """What a room is like, unless its kind says otherwise."""

    name: Name
    cup: Cup | None = None
    has_host = False
    # Whether only the seats that are ready are dealt in, rather than all who are present.
    needs_ready = False
    # Whether a racer who never asks for their cards has a game all the same.
    keeps_unseen_games = False
    # How long after the start a racer may first ask for their cards, or None for the whole round.
    start_wait: dt.timedelta | None = None
    # Whether accounts are rated on each round. If so, whoever walks out of one comes last.
    rates_rounds = False
    ends_own_rounds = True
    pacer_takes_place = True
    watch_delay = dt.timedelta()
    # Whether a seat's row stays when its holder leaves, to let them back in.
    keeps_seats = False

    def due_at(
        self, seats: Collection[Seat], present: Sequence[Seat], last: Round | None
    ) -> dt.datetime | None:
        """Returns when the next round will begin by itself, or None. `last` is the one that has ended."""
        return None

    def may_have_pacer(self, room: Room) -> bool:
        return True

    def proves_pace(self, race: Round) -> bool:
        """Returns whether a win in the round counts as proof, which needs a public race on a new deal."""
        return False

    def invite_key(self, room: Room) -> str:
        return room.invite_key


class Private(Kind):
    """A room for friends, whose host sets the rules and starts the rounds."""

    name = "private"
    has_host = True
    keeps_unseen_games = True

    def due_at(
        self, seats: Collection[Seat], present: Sequence[Seat], last: Round | None
    ) -> dt.datetime | None:
        ready = _ready_times(present)
        return ready[-1] if 1 < len(ready) == len(present) else None

    def may_have_pacer(self, room: Room) -> bool:
        return room.pacer != Room.Pacer.NONE


class Quick(Kind):
    """A room for strangers, which starts by itself with those who have asked to race."""

    name = "quick"
    needs_ready = True
    start_wait = START_WAIT
    rates_rounds = True

    def due_at(
        self, seats: Collection[Seat], present: Sequence[Seat], last: Round | None
    ) -> dt.datetime | None:
        if not (ready := _ready_times(present)):
            return None
        # The wait runs from when the second player was ready, or the first if they are alone.
        since = ready[1] if len(ready) > 1 else ready[0]
        wait = QUICK_WAIT
        if last and last.ended_at:
            since = max(since, last.ended_at)
            if len(ready) == 1 < len(present):
                wait = REMATCH_WAIT
        arrivals = [seat.seen_at + ARRIVAL_WAIT for seat in seats if seat.ready_at and not seat.is_present]
        return max([since + wait, *arrivals])

    def proves_pace(self, race: Round) -> bool:
        return not race.ghost_id


class Heat(Kind):
    """One of a cup's rooms. The cup begins and ends the rounds of all its heats together."""

    name = "heat"
    cup: Cup
    ends_own_rounds = False
    pacer_takes_place = False
    keeps_seats = True

    def __init__(self, cup: Cup) -> None:
        self.cup = cup
        if cup.is_public:
            self.watch_delay = WATCH_DELAY

    def proves_pace(self, race: Round) -> bool:
        return self.cup.is_public

    def invite_key(self, room: Room) -> str:
        return self.cup.room_key


def of(room: Room) -> Kind:
    if room.cup:
        return Heat(room.cup)
    return Quick() if room.is_quick else Private()


def _ready_times(seats: Sequence[Seat]) -> list[dt.datetime]:
    return sorted(seat.ready_at for seat in seats if seat.ready_at)
