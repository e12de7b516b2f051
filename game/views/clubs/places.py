"""What a member does with their place: race, or leave."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game.models import Club
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs import members, races
from game.views.clubs.doors import in_club
from game.views.joining import address_of


@require_POST
@in_club
def race(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    if not (member := members.place_in(club, player_id)):
        raise Refusal("not_allowed", "Join the club first, and then race.")
    if not races.room_of(club):
        throttle.spend("new_room", address_of(request))
    return redirect("room", races.join(member).room.invite_key)


@require_POST
@in_club
def leave(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    members.leave(club.pk, player_id)
    messages.success(request, f"You have left {club.name}.")
    return redirect("clubs")
