"""A guest's own page, and the private link that lets them play on another device."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import guests
from accounts.links import absolute_url
from accounts.models import User
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs import members
from game.services.players.guests import merge, nickname_of
from game.views.joining import address_of, joining_player

# This cookie keeps the secrets of the browser's earlier guests, so that switching guest locks nobody out.
EARLIER_COOKIE = "earlier_racers"
EARLIER_KEPT = 40


def private_link(request: HttpRequest, secret: str) -> str:
    return absolute_url(request, reverse("guest_link", args=[secret]))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def own_page(request: HttpRequest) -> HttpResponse:
    guest = guests.player_of(request)
    if guest and not guest.is_guest:
        return redirect("account_home")
    if pasted := re.findall(r"[A-Za-z0-9_-]+", request.GET.get("link", "").rpartition("/place/")[2]):
        return redirect("guest_link", pasted[0])
    match request.POST.get("do"):
        case "keep":
            try:
                throttle.spend("new_guest", address_of(request))
                with joining_player(request):
                    return redirect(request.get_full_path())
            except Refusal as refusal:
                messages.error(request, str(refusal))
        case "step_aside":
            onward = request.POST.get("next", "")
            is_on_this_site = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
            return _switch_to("", request, redirect(onward if is_on_this_site else "guest"))
        case "erase":
            if guest:
                guest.delete()
            guests.hold_secret(request, "")
            messages.success(request, _("Your games and your places have been erased from this site."))
            return redirect("guest")
    earlier = [(secret, guests.find(secret)) for secret in _earlier_secrets(request)]
    context = {
        "private_link": guest and private_link(request, guests.secret_of(request)),
        "earlier": [(secret, nickname_of(each)) for secret, each in earlier if each and each != guest],
        "days_kept": guests.COOKIE_AGE.days,
    }
    return render(request, "game/guest.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def follow_link(request: HttpRequest, pasted: str) -> HttpResponse:
    """Switches to the guest whose private link this is.

    It asks first, as the device may be someone else's.
    """
    secret = re.split(r"[^A-Za-z0-9_-]", pasted)[0]  # A chat app may have added punctuation.
    guest, here = guests.find(secret), guests.player_of(request)
    places = members.memberships_of(guest.pk if guest else None)
    if guest and (guest == here or request.method == "POST"):
        onward = (
            redirect("club", places[0].key) if len(places) == 1 else redirect("clubs" if places else "home")
        )
        if here and not here.is_guest:
            merge(guest, here)
            return onward
        if guest != here:
            request.session["came_by_link"] = True  # The games in this browser may be someone else's.
        guests.note_visit(guest)
        return _switch_to(secret, request, onward)
    clubs = [place.club for place in places]
    context = {"guest": guest, "nickname": guest and nickname_of(guest), "clubs": clubs}
    return render(request, "game/guest_link.html", context, status=200 if guest else 404)


def merge_browsers_guest(request: HttpRequest, guest_id: int | None) -> bool:
    """Merges only the guest that the page asked about, since another tab may have changed the cookie."""
    guest = guests.find(guests.secret_of(request)) if guest_id else None
    if not (guest and guest.pk == guest_id and isinstance(request.user, User)):
        return False
    merge(guest, request.user)
    guests.hold_secret(request, "")
    return True


def _earlier_secrets(request: HttpRequest) -> list[str]:
    return list(filter(guests.is_secret, request.COOKIES.get(EARLIER_COOKIE, "").split(".")))[:EARLIER_KEPT]


def _switch_to(secret: str, request: HttpRequest, response: HttpResponse) -> HttpResponse:
    earlier = dict.fromkeys([guests.secret_of(request), *_earlier_secrets(request)])
    guests.set_cookie(
        response, EARLIER_COOKIE, ".".join(each for each in earlier if each not in ("", secret))
    )
    guests.hold_secret(request, secret)
    return response
