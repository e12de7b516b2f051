"""The page that makes and finds rooms, and a room's own. All that happens inside one goes over its socket."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.links import absolute_url
from game.models import Seat
from game.refusal import Refusal
from game.services import throttle
from game.services.rooms import doors, quick, seats, state
from game.services.visitors import Visitor
from game.times import epoch_ms
from game.views.invites import qr_code
from game.views.refusals import status_of
from game.views.visitors import address_of, with_visitor


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_visitor
def race(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    try:
        if request.method == "POST":
            return redirect("room", _take_seat(request, visitor))
        if typed := doors.key_in(request.GET.get("code", "")):
            door = doors.find(typed, visitor, address_of(request))
            return redirect("room", door.room.invite_key if door.kind == "code" else typed)
    except Refusal as error:
        problem = "make_problem" if request.method == "POST" else "code_problem"
        return render(request, "game/race.html", {problem: error}, status=status_of(error, HTTPStatus.OK))
    return render(request, "game/race.html")


def _take_seat(request: HttpRequest, visitor: Visitor) -> str:
    """The key of the room that the form asked for."""
    if "again" in request.POST:
        return _race_again(request, visitor)
    nickname = request.POST.get("nickname", "").strip()
    if nickname and not visitor.player_id:
        seats.clean_nickname(nickname)  # First, so that a slip of the finger uses up no allowance.
    if "quick" in request.POST:
        throttle.spend("quick_race", address_of(request))
        seat = quick.join(visitor, nickname)
    else:
        throttle.spend("new_room", address_of(request))
        seat = seats.open_room(visitor, nickname)
    return _key_for(request, seat)


def _race_again(request: HttpRequest, visitor: Visitor) -> str:
    """A name that the page carried over is no reason to turn anyone away."""
    throttle.spend("quick_race", address_of(request))
    try:
        seat = quick.join(visitor, request.POST.get("nickname", ""))
    except Refusal as refusal:
        if refusal.code != "bad_name":
            raise
        seat = quick.join(visitor)
    return _key_for(request, seat)


def _key_for(request: HttpRequest, seat: Seat) -> str:
    return doors.key_of(seat) if "streaming" in request.POST else seat.room.invite_key


@require_safe
@never_cache
@with_visitor
def room(request: HttpRequest, visitor: Visitor, code: str) -> HttpResponse:
    try:
        door = doors.find(key := doors.key_in(code), visitor, address_of(request))
    except Refusal as error:
        return render(request, "game/room/closed.html", {"error": error}, status=status_of(error))
    if door.kind == "code":
        return redirect("room", door.room.invite_key)
    if key != code:
        return redirect("room", key)
    context: dict[str, Any] = {
        "door": door.kind,
        "is_quick": door.room.is_quick,
        "page": {
            "key": code,
            "now": epoch_ms(timezone.now()),
            "watch_url": _link(request, door.room.watch_key),
            "rooms_url": absolute_url(request, reverse("race")),
        },
    }
    if door.kind != "watch":
        context["obstacle"] = seats.obstacle_for(state.load(door.room.pk), visitor)
    if door.kind == "invite":
        context |= {"code": door.room.code, "qr": qr_code(_link(request, code))}
    return render(request, "game/room.html", context)


@require_safe
def mangled(request: HttpRequest, code: str, stray: str) -> HttpResponse:
    """A link that has taken in the punctuation after it."""
    return redirect("room", code)


def _link(request: HttpRequest, key: str) -> str:
    return absolute_url(request, reverse("room", args=[key]))
