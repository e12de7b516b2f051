"""The `room` message. It holds no card, and no deal number until the round has ended."""

from typing import Any

from game.models import Attempt, Round, RoundEntry, Seat
from game.realtime.protocol import epoch_ms
from game.services.rooms import seats
from game.services.rooms.rounds import GHOST
from game.services.rooms.state import RoomState
from game.services.rooms.visitors import Visitor


def shared_part(state: RoomState) -> dict[str, Any]:
    room = state.room
    racers = [_racer(state.seats[seat_id], entry) for seat_id, entry in state.entries.items()]
    return {
        "type": "room",
        "phase": state.phase,
        "quick": room.is_quick,
        "locked": room.is_locked,
        "settings": {
            "passes": room.passes,
            "difficulty": room.difficulty,
            "cap_seconds": room.cap_seconds,
            "rounds": room.round_count,
        },
        "host": state.host and state.host.pk,
        "due_at": state.due_at and epoch_ms(state.due_at),
        "seats": [
            _seat(seat, state.scores.get(seat.pk))
            for seat in state.seats.values()
            if seat.is_taken or seat.pk in state.scores
        ],
        "round": state.round and _round(state.round),
        "racers": [*racers, _ghost(state.ghost, racers, state.is_running)] if state.ghost else racers,
    }


def own_part(state: RoomState, visitor: Visitor) -> dict[str, Any]:
    """For those who came by any door but the watch link."""
    seat, obstacle = state.seat_of(visitor), seats.obstacle_for(state, visitor)
    return {
        "seat": seat.pk if seat and seat.is_taken else None,
        "obstacle": obstacle and {"code": obstacle.reason, "message": str(obstacle)},
        "invite": state.room.invite_key,
    }


def _seat(seat: Seat, points: int | None) -> dict[str, Any]:
    return {
        "id": seat.pk,
        "name": seat.name,
        "kind": "account" if seat.player_id else "guest",
        "status": "gone" if not seat.is_taken else "present" if seat.is_present else "away",
        "ready": bool(seat.ready_at),
        "points": points,
    }


def _round(latest: Round) -> dict[str, Any]:
    return {
        "id": latest.pk,
        "number": latest.number,
        "of": latest.last_number,
        "passes": latest.passes,
        "starts_at": epoch_ms(latest.starts_at),
        "cap_at": epoch_ms(latest.cap_at),
        "deal": latest.deal if latest.ended_at else None,
    }


def _racer(seat: Seat, entry: RoundEntry) -> dict[str, Any]:
    attempt = entry.attempt
    return {
        "seat": seat.pk,
        "name": seat.name,
        "kind": "account" if seat.player_id else "guest",
        "status": "playing" if attempt.is_open else attempt.status,
        "left": None if attempt.is_open else attempt.left,
        "time_ms": attempt.time_ms,
        "place": entry.place,
        "points": entry.points,
        "attempt": attempt.pk,
        "held": attempt.review != Attempt.Review.CLEAR,
    }


def _ghost(run: Attempt, rivals: list[dict[str, Any]], is_running: bool) -> dict[str, Any]:
    ahead = sum(rival["time_ms"] is not None and rival["time_ms"] < run.time_ms for rival in rivals)
    # Its attempt stays unnamed: that replay is public, and would give the deal away.
    return {
        "seat": GHOST,
        "name": run.player and run.player.username,
        "kind": "ghost",
        "status": "won",
        "left": 0,
        "time_ms": run.time_ms,
        "place": None if is_running else ahead + 1,
        "points": 0,
        "attempt": None,
        "held": False,
    }
