"""The `room` frame. It holds no card, and no deal number until the round has ended."""

from django.utils import translation
from msgspec import UNSET

from game.models import Attempt, Round, RoundEntry, Seat
from game.realtime.protocol import room_frames as frames
from game.realtime.rooms.track import result_of
from game.refusal import Refusal
from game.services.rivals.ghosts import Ghost
from game.services.rooms import seats
from game.services.rooms.ranking import RoundResult, round_places
from game.services.rooms.rounds import GHOST
from game.services.rooms.state import RoomState
from game.times import epoch_ms


def shared_part(state: RoomState) -> frames.RoomNews:
    room = state.room
    racers = [_racer(state, state.seats[seat_id], entry) for seat_id, entry in state.entries.items()]
    if state.recording:
        racers.append(_recording(state, state.recording))
    return frames.RoomNews(
        phase=state.phase,
        kind=state.kind.name,
        quick=room.is_quick,
        locked=room.is_locked,
        settings=frames.Settings(room.passes, room.difficulty, room.cap_seconds, room.round_count),
        pacer=room.pacer,
        ends_at=epoch_ms(state.ends_at) if state.ends_at else None,
        host=state.host.pk if state.host else None,
        due_at=epoch_ms(state.due_at) if state.due_at else None,
        seats=[
            _seat(seat, state.scores.get(seat.pk))
            for seat in state.seats.values()
            if seat.is_taken or seat.pk in state.scores
        ],
        round=_round(state.round) if state.round else None,
        racers=racers,
    )


def own_part(state: RoomState, player_id: int | None, language: str) -> frames.OwnSeat:
    """Returns the viewer's own part of the frame. Those who came by the watch link get none."""
    seat, obstacle = state.seat_of(player_id), seats.obstacle_for(state, player_id)
    return frames.OwnSeat(
        seat=seat.pk if seat and seat.is_taken else None,
        obstacle=_obstacle(obstacle, language) if obstacle else None,
        invite=state.kind.invite_key(state.room),
    )


def _obstacle(refusal: Refusal, language: str) -> frames.Obstacle:
    with translation.override(language):
        return frames.Obstacle(refusal.code, str(refusal))


def _seat(seat: Seat, points: int | None) -> frames.SeatRow:
    return frames.SeatRow(
        id=seat.pk,
        name=seat.name,
        kind="guest" if seat.player.is_guest else "account",
        status="gone" if not seat.is_taken else "present" if seat.is_present else "away",
        ready=bool(seat.ready_at),
        points=points,
    )


def _round(latest: Round) -> frames.RoundNews:
    return frames.RoundNews(
        id=latest.pk,
        number=latest.number,
        of=latest.last_number,
        passes=latest.passes,
        starts_at=epoch_ms(latest.starts_at),
        cap_at=epoch_ms(latest.cap_at),
        deal=latest.deal if latest.ended_at else None,
    )


def _racer(state: RoomState, seat: Seat, entry: RoundEntry) -> frames.RacerRow:
    attempt = entry.attempt
    is_provisional = attempt.player_id in state.provisional
    return frames.RacerRow(
        seat=seat.pk,
        name=seat.name,
        kind="guest" if seat.player.is_guest else "account",
        status="playing" if attempt.is_open else attempt.status,
        left=None if attempt.is_open else attempt.left,
        time_ms=attempt.time_ms,
        place=entry.place,
        points=entry.points,
        attempt=attempt.pk,
        held=attempt.review != Attempt.Review.CLEAR,
        forfeit=entry.is_forfeit or UNSET,
        rating=UNSET
        if entry.rating is None
        else frames.RatingNews(entry.rating, entry.rating_change, is_provisional),
    )


def _recording(state: RoomState, run: Ghost) -> frames.RacerRow:
    # The row omits the attempt's id, because that replay is public and would give the deal away.
    row = frames.RacerRow(GHOST, run.name, "ghost", "won", left=0, time_ms=run.time_ms, place=None)
    row.computer = run.kind == "computer" or UNSET
    if state.kind.pacer_takes_place and not state.is_running:
        results = {seat_id: result_of(entry) for seat_id, entry in state.entries.items()}
        row.place = round_places(results | {GHOST: RoundResult(0, run.time_ms)})[GHOST]
    return row
