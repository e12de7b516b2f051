"""Runs a club's "Race now", which leads every member to the same room."""

import datetime as dt

from django.db.models import Q
from django.utils import timezone

from game.models import Club, Member, Room, Seat
from game.services import nicknames
from game.services.clubs import members
from game.services.rooms import seats

# A room that nobody has been in for this long is over.
KEPT_EMPTY = dt.timedelta(minutes=2)


def room_of(club: Club) -> Room | None:
    if not club.room_id:
        return None
    lately = Q(is_present=True) | Q(seen_at__gt=timezone.now() - KEPT_EMPTY)
    seated = Seat.objects.filter(lately, room=club.room_id, status=Seat.Status.SEATED)
    seat = seated.select_related("room").first()
    return seat.room if seat and not seat.room.is_expired else None


def join(member: Member) -> Seat:
    """Seats the member in the club's room, opening one if needed. The club's owner is always its host."""
    with members.editing(member.club_id) as club:
        room = room_of(club)
        if not room:
            seat = seats.open_room(member.player)
        elif member.player_id == club.owner_id:
            seat = seats.take_over(room.pk, member.player)
        else:
            seat = seats.join(room.pk, member.player)
        club.room = seat.room
        club.save(update_fields=["room"])
        # A new room was not yet the club's when the member sat down.
        member.club = club
        nicknames.show_in_clubs_races(member)
    seat.refresh_from_db(fields=["nickname"])
    return seat
