"""Finds a room by its short code, its invite key, its watch key or a seat's own URL.

None of them opens a cup's heat, which only its own racers enter.
"""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias
from urllib.parse import unquote

from django.db.models import Q
from django.utils.translation import gettext_lazy

from accounts import codes
from accounts.names import plain_digits
from game.models import Room, Seat
from game.models.room import CODE_LENGTH
from game.refusal import Refusal
from game.services import throttle
from game.services.rooms import state

Kind: TypeAlias = Literal["code", "invite", "watch", "seat"]


@dataclass(frozen=True)
class RoomLink:
    room: Room
    kind: Kind


def key_of(seat: Seat) -> str:
    """Returns the key for the seat's URL. It works only for its holder, so a streamer can show it."""
    return f"seat-{seat.pk}"


def key_in(pasted: str) -> str:
    """Returns the key in a pasted link or message, ignoring whatever a chat app has put around it."""
    text = plain_digits(unquote(pasted).strip())
    found = re.search(r"/race/(?:\?code=)?(seat-[0-9]+|[a-z0-9]+)", text, re.IGNORECASE) or re.search(
        r"(?<![a-z0-9])([a-z0-9]{20}|seat-[0-9]+)(?![a-z0-9])", text, re.IGNORECASE
    )
    return found[1].lower() if found else text


def find(key: str, player_id: int | None, address: str) -> RoomLink:
    """Returns the room and the kind of key, or raises Refusal.

    Too many wrong guesses block only the short codes, so racers on that network can play on.
    """
    if seat := re.fullmatch(r"seat-([0-9]{1,18})", key):
        link = _own_seat(int(seat[1]), player_id)
    elif not (found := _by_key(key) or _by_code(key, address)):
        raise Refusal(
            "no_such_room",
            gettext_lazy("There is no room with that code. Check it with whoever invited you."),
        )
    else:
        link = found
    state.require_unexpired(link.room)
    return link


def _own_seat(seat_id: int, player_id: int | None) -> RoomLink:
    seat = Seat.objects.filter(pk=seat_id, player=player_id, room__cup=None).select_related("room").first()
    if not seat:
        raise Refusal(
            "no_such_room",
            gettext_lazy(
                "This address works only for one player, while they are in the room. Ask for an invite link."
            ),
        )
    return RoomLink(seat.room, "seat")


def _by_key(key: str) -> RoomLink | None:
    if not re.fullmatch(r"[a-z0-9]{20}", key):
        return None
    room = Room.objects.filter(Q(invite_key=key) | Q(watch_key=key), cup=None).first()
    return RoomLink(room, "invite" if key == room.invite_key else "watch") if room else None


def _by_code(typed: str, address: str) -> RoomLink | None:
    code = codes.find(typed, CODE_LENGTH)
    room = throttle.guess(code, address, Room.objects.filter(code=code, cup=None).first)
    return RoomLink(room, "code") if room else None
