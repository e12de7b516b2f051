"""The page that makes and finds rooms, and a room's own. All that happens inside one goes over its socket."""

import secrets
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.links import absolute_url
from game.models import Seat
from game.refusal import Refusal
from game.services.rooms import doors, quick, seats, state, throttle
from game.services.rooms.visitors import GUEST_COOKIE, Visitor
from game.times import epoch_ms
from game.views.refusals import status_of

GUEST_COOKIE_SECONDS = 30 * 24 * 60 * 60


def _with_visitor(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Passes the view its visitor. A guest who gets into a room gets the cookie that will hold their seat."""

    @wraps(view)
    def wrapped(request: HttpRequest, **arguments: str) -> HttpResponse:
        cookie = request.COOKIES.get(GUEST_COOKIE, "")
        if request.user.is_anonymous:
            cookie = cookie or secrets.token_urlsafe(24)
        response = view(request, Visitor.of(request.user.pk, cookie), **arguments)
        is_entering = request.method == "POST" or "code" in arguments
        if request.user.is_anonymous and is_entering and response.status_code < HTTPStatus.BAD_REQUEST:
            response.set_cookie(
                GUEST_COOKIE,
                cookie,
                max_age=GUEST_COOKIE_SECONDS,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return wrapped


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@_with_visitor
def race(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    try:
        if request.method == "POST":
            return redirect("room", _take_seat(request, visitor))
        if typed := doors.key_in(request.GET.get("code", "")):
            door = doors.find(typed, visitor, _address(request))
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
        throttle.spend("quick_race", _address(request))
        seat = quick.join(visitor, nickname)
    else:
        throttle.spend("new_room", _address(request))
        seat = seats.open_room(visitor, nickname)
    return _key_for(request, seat)


def _race_again(request: HttpRequest, visitor: Visitor) -> str:
    """A name that the page carried over is no reason to turn anyone away."""
    throttle.spend("quick_race", _address(request))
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
@_with_visitor
def room(request: HttpRequest, visitor: Visitor, code: str) -> HttpResponse:
    try:
        door = doors.find(key := doors.key_in(code), visitor, _address(request))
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
        qr = segno.make(_link(request, code), error="l", micro=False)
        context |= {"code": door.room.code, "qr": qr.svg_data_uri(border=3, light="#fbf6e8", omitsize=True)}
    return render(request, "game/room.html", context)


@require_safe
def mangled(request: HttpRequest, code: str, stray: str) -> HttpResponse:
    """A link that has taken in the punctuation after it."""
    return redirect("room", code)


def _link(request: HttpRequest, key: str) -> str:
    return absolute_url(request, reverse("room", args=[key]))


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))
