"""What a member does with their place: race, leave, or carry it to another device."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from game.models import Club
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs import guest_games, members, races
from game.services.visitors import Visitor, is_secret
from game.views.clubs.doors import UNLISTED, in_club
from game.views.visitors import address_of, set_guest_cookie, visitor_of


@require_POST
@in_club
def race(request: HttpRequest, visitor: Visitor, club: Club, key: str) -> HttpResponse:
    if not (member := members.place_in(club, visitor)):
        raise Refusal("not_allowed", "Join the club first, and then race.")
    if not races.room_of(club):
        throttle.spend("new_room", address_of(request))
    return redirect("room", races.join(member, visitor).room.invite_key)


@require_POST
@in_club
def leave(request: HttpRequest, visitor: Visitor, club: Club, key: str) -> HttpResponse:
    members.leave(club.pk, visitor)
    messages.success(request, f"You have left {club.name}.")
    return redirect("clubs")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def carry(request: HttpRequest, secret: str) -> HttpResponse:
    """A guest's private link. It asks first, since this device may hold someone else's place."""
    guest, here = Visitor.of(None, secret if is_secret(secret) else ""), visitor_of(request)
    places = members.places_of(guest)
    is_here = not here.player_id and here.guest_key == guest.guest_key
    if places and (is_here or request.method == "POST"):
        onward = redirect("club", places[0].club.invite_key) if len(places) == 1 else redirect("clubs")
        if here.player_id:
            guest_games.move_to_account(guest.guest_key, here.player_id)
        else:
            set_guest_cookie(onward, secret)
        return onward
    context = {"places": places, "displaced": [] if here.player_id else members.places_of(here)}
    response = render(request, "game/clubs/carry.html", context, status=200 if places else 404)
    response.headers["X-Robots-Tag"] = UNLISTED["X-Robots-Tag"]
    return response
