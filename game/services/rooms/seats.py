"""Creates rooms, and seats and removes their players."""

import datetime as dt
from collections.abc import Iterable
from functools import partial

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy, ngettext_lazy

from accounts.models import User
from game.models import Room, RoundEntry, Seat
from game.refusal import Refusal
from game.services import nicknames
from game.services.attempts import attempts
from game.services.rooms.state import RoomState, editing
from game.times import MILLISECOND

CAPACITY = 100
# A newcomer may have the nickname of a seat that has stood empty this long, and in a full room the seat too.
KEPT_EMPTY = dt.timedelta(minutes=2)


@transaction.atomic
def open_room(player: User, nickname: str = "") -> Seat:
    """Creates a room, and returns its host's seat."""
    while not (room := try_new_room()):
        pass
    return join(room.pk, player, nickname)


def try_new_room(**fields: object) -> Room | None:
    """Creates a room. Returns None if its code is in use, or if it would be a second gathering room."""
    try:
        with transaction.atomic():
            return Room.objects.create(active_at=timezone.now(), **fields)
    except IntegrityError:
        return None


def join(room_id: int, player: User, nickname: str = "") -> Seat:
    with editing(room_id) as state:
        return sit(state, player, nickname)


def take_over(room_id: int, account: User) -> Seat:
    """Seats the account as the earliest arrival, and so as host, even if it was locked out or removed."""
    with editing(room_id) as state:
        now = timezone.now()
        first = min((seat.joined_at for seat in state.seats.values()), default=now) - MILLISECOND
        seated = {"status": Seat.Status.SEATED, "joined_at": first, "seen_at": now}
        return Seat.objects.update_or_create(room=state.room, player=account, defaults=seated)[0]


def sit(state: RoomState, player: User, nickname: str) -> Seat:
    """Seats the player, or renames the seat that they have. The caller must be `editing` the room."""
    if obstacle := obstacle_for(state, player.pk):
        raise obstacle
    now = timezone.now()
    seat = state.seat_of(player.pk) or Seat(room=state.room, player=player, status=Seat.Status.LEFT)
    seat.player = player
    nicknames.name_seat(seat, nickname, state.seats.values(), partial(_is_in_use, state))
    if not seat.is_taken:
        if _is_full(state) and (spare := _spare_seat(state)):
            _vacate(state, spare, Seat.Status.LEFT)
        seat.status, seat.joined_at, seat.seen_at, seat.ready_at = Seat.Status.SEATED, now, now, None
    seat.save()
    return seat


def obstacle_for(state: RoomState, player_id: int | None) -> Refusal | None:
    """Returns why this player cannot have a seat, or None if they can.

    A `room` frame is made in no reader's language, so static/js/room/parts.js words these reasons too.
    """
    seat = state.seat_of(player_id)
    if seat and seat.is_taken:
        return None
    if seat and seat.status == Seat.Status.REMOVED:
        return Refusal("removed", gettext_lazy("The host has removed you from this room."))
    if state.room.is_locked and not seat:
        return Refusal(
            "room_locked", gettext_lazy("This room is locked: the host is letting nobody else in.")
        )
    if _is_full(state) and not _spare_seat(state):
        message = ngettext_lazy(
            "This room is full: its %(count)s seat is taken.",
            "This room is full: all %(count)s seats are taken.",
            CAPACITY,
        )
        return Refusal("room_full", message, count=CAPACITY)
    return None


def refuse_removed_browser(room: Room, player_id: int | None, browsers_guests: Iterable[User]) -> None:
    """Raises Refusal for a newcomer at a browser whose guest was removed, as that may be them."""
    removed = room.seats.filter(player__in=browsers_guests, status=Seat.Status.REMOVED)
    if removed.exists() and not room.seats.filter(player=player_id).exists():
        message = gettext_lazy(
            "A guest in this browser was removed from this room, so nobody can join it from here. "
            "Use another device."
        )
        raise Refusal("removed", message)


def leave(room_id: int, player_id: int | None) -> None:
    with editing(room_id) as state:
        if not (seat := state.seat_of(player_id)) or not seat.is_taken:
            return
        entry = state.entries.get(seat.pk)
        _vacate(state, seat, Seat.Status.LEFT)
        if entry and entry.attempt.is_open and state.kind.rates_rounds:
            RoundEntry.objects.filter(pk=entry.pk).update(is_forfeit=True)
    _forfeit(room_id, entry)


def remove(room_id: int, host: int | None, seat_id: int) -> None:
    with editing(room_id) as state:
        own, seat = state.require_host(host), state.seats.get(seat_id)
        if not seat or not seat.is_taken:
            return
        # Otherwise a temporary host could remove the room's creator.
        if (seat.joined_at, seat.pk) <= (own.joined_at, own.pk):
            raise Refusal("not_allowed", gettext_lazy("You can remove only people who joined after you."))
        _vacate(state, seat, Seat.Status.REMOVED)
        Seat.objects.filter(pk=seat_id).update(removed_at=timezone.now())
        if state.is_running:
            seat.entries.filter(round=state.round).update(is_forfeit=True)
    _forfeit(room_id, state.entries.get(seat_id))


def _vacate(state: RoomState, seat: Seat, status: Seat.Status) -> None:
    # In a locked room or a cup's heat, the row is what lets its holder back in.
    is_needed = state.room.is_locked or state.kind.keeps_seats or seat.entries.exists()
    if status == Seat.Status.LEFT and not is_needed:
        seat.delete()
    else:
        Seat.objects.filter(pk=seat.pk).update(status=status, ready_at=None)


def _forfeit(room_id: int, entry: RoundEntry | None) -> None:
    # This has its own transaction, since an attempt is locked before its room.
    if entry:
        with transaction.atomic():
            attempts.stop(entry.pk, at=max(timezone.now(), entry.attempt.started_at))
            Room.objects.filter(pk=room_id).revise()


def _is_full(state: RoomState) -> bool:
    return sum(seat.is_taken for seat in state.seats.values()) >= CAPACITY


def _is_abandoned(state: RoomState, seat: Seat) -> bool:
    is_racing = state.is_running and seat.pk in state.entries
    return not (is_racing or seat.is_present) and seat.seen_at < timezone.now() - KEPT_EMPTY


def _is_in_use(state: RoomState, seat: Seat) -> bool:
    return seat.is_taken and not _is_abandoned(state, seat)


def _spare_seat(state: RoomState) -> Seat | None:
    latest_first = reversed(state.seats.values())
    return next((seat for seat in latest_first if seat.is_taken and _is_abandoned(state, seat)), None)
