"""The page that makes and finds rooms, and a room's own page. All play in a room goes over its socket."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import player_id_of
from accounts.links import absolute_url
from game.refusal import Refusal
from game.services import nicknames, throttle
from game.services.daily import proof
from game.services.rooms import kinds, quick, room_links, seats
from game.times import epoch_ms
from game.views.players.guests import asks_about_seated_guest
from game.views.shared import earlier_guests
from game.views.shared.forms import Pressed, RefusableForm
from game.views.shared.joining import address_of, give_secret, joining_player
from game.views.shared.qr_codes import qr_code
from game.views.shared.refusals import status_of


class StartRaceForm(RefusableForm):
    """Makes a room, or asks for a quick race. `again` asks for one from a room's page."""

    nickname = forms.CharField(required=False)
    quick = Pressed()
    again = Pressed()
    streaming = Pressed()


class RoomCodeForm(RefusableForm):
    # Not a CharField, since any text at all gets the answer that there is no such room.
    code = forms.Field(required=False)

    def clean_code(self) -> str:
        return room_links.key_in(self.cleaned_data["code"] or "")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def race(request: HttpRequest) -> HttpResponse:
    is_starting = request.method == "POST"
    start_form = StartRaceForm(request.POST if is_starting else None)
    code_form = RoomCodeForm(None if is_starting else request.GET)
    sent = start_form if is_starting else code_form
    try:
        if start_form.is_valid():
            return redirect("room", _take_seat(request, start_form.cleaned_data))
        if code_form.is_valid() and (key := code_form.cleaned_data["code"]):
            link = room_links.find(key, player_id_of(request), address_of(request))
            return redirect("room", link.room.invite_key if link.kind == "code" else key)
    except Refusal as refusal:
        sent.refuse(refusal)
    context = {"start_form": start_form, "code_form": code_form}
    return render(request, "game/race.html", context, status=sent.status)


def _take_seat(request: HttpRequest, asked: dict[str, Any]) -> str:
    """Seats the player in a new room or a quick race, and returns the key for the room's URL."""
    nickname, is_again = asked["nickname"], asked["again"]
    if nickname and request.user.is_anonymous and not is_again:
        nicknames.clean(nickname)  # Checked first, so that a typo does not count against the rate limit.
    is_quick = is_again or asked["quick"]
    throttle.spend("quick_race" if is_quick else "new_room", address_of(request))
    with joining_player(request) as player:
        try:
            seat = (quick.join if is_quick else seats.open_room)(player, nickname)
        except Refusal as refusal:
            # A name that the page carried over is no reason to turn anyone away.
            if not (is_again and refusal.code == "bad_name"):
                raise
            seat = quick.join(player)
    return room_links.key_of(seat) if asked["streaming"] else seat.room.invite_key


@require_safe
@never_cache
@asks_about_seated_guest
def room(request: HttpRequest, code: str) -> HttpResponse:
    try:
        link = room_links.find(key := room_links.key_in(code), player_id_of(request), address_of(request))
        if link.kind == "invite":
            seats.refuse_removed_browser(link.room, player_id_of(request), earlier_guests.everyone(request))
    except Refusal as error:
        return render(request, "game/room/closed.html", {"error": error}, status=status_of(error))
    if link.kind == "code":
        return redirect("room", link.room.invite_key)
    if key != code:
        return redirect("room", key)
    kind = kinds.of(link.room).name
    context: dict[str, Any] = {
        "link_kind": link.kind,
        "page": {
            "kind": kind,
            "key": code,
            "now": epoch_ms(timezone.now()),
            "watch_url": _link(request, link.room.watch_key),
            "rooms_url": absolute_url(request, reverse("race")),
        },
    }
    if kind == "quick" and link.kind != "watch" and (player_id := player_id_of(request)):
        context["waiting_day"] = next(iter(proof.waiting_days(player_id)), None)
    if link.kind != "watch" and request.user.is_anonymous:
        give_secret(request)  # They join over the socket, which cannot set a cookie.
    if link.kind == "invite" and kind == "private":
        context |= {"code": link.room.code, "qr": qr_code(_link(request, code))}
    return render(request, f"game/room/{kind}.html", context)


def _link(request: HttpRequest, key: str) -> str:
    return absolute_url(request, reverse("room", args=[key]))
