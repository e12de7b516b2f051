"""Races that prove a pace, with no server."""

from game.services.attempts import attempts
from game.services.rooms import quick, state, upkeep
from tests.harness import cups
from tests.vectors import WINNING_LINE


def win_room(room_id, pace):
    """The room's only racer wins, at this many seconds a move."""
    [entry] = state.load(room_id).entries.values()
    log = enumerate(WINNING_LINE, 1)
    attempts.append([attempts.Entry(entry.pk, 1, seq, move, int(seq * pace * 1000)) for seq, move in log])
    return attempts.finish(entry.pk)


def win_quick_race(player, pace, clock):
    seat = quick.join(player)
    upkeep.mark_present([seat.pk])
    clock.advance(seconds=11)
    quick.begin_if_due(seat.room_id, cups.DRAW)
    return win_room(seat.room_id, pace)
