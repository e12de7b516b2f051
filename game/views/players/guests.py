"""A guest's own page, and the private link that lets them play on another device."""

import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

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
from game.models import Seat
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs import members
from game.services.players.guests import merge, obstacle_to_merging
from game.services.rooms import room_links
from game.views.shared import earlier_guests
from game.views.shared.joining import address_of, joining_player


def private_link(request: HttpRequest, secret: str) -> str:
    return absolute_url(request, reverse("guest_link", args=[secret]))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def own_page(request: HttpRequest) -> HttpResponse:
    # A secret comes in a form's body, since a URL would stay in the history of a shared computer.
    if pasted := request.POST.get("link"):
        secret = _secret_in(pasted.rpartition("/place/")[2])
        return _become(request, secret) if "yes" in request.POST else _ask(request, secret)
    guest = guests.player_of(request)
    if guest and not guest.is_guest:
        return redirect("account_home")
    match request.POST.get("do"):
        case "keep":
            try:
                throttle.spend("new_guest", address_of(request))
                with joining_player(request):
                    return redirect(request.get_full_path())
            except Refusal as refusal:
                messages.error(request, str(refusal))
        case "step_aside" | "sign_out" as choice:
            response = redirect(_onward(request) or "guest")
            earlier_guests.switch_to("", request, response, for_good=choice == "sign_out")
            return response
        case "erase":
            if guest:
                guest.delete()
            guests.hold_secret(request, "")
            messages.success(request, _("Your games and your places have been erased from this site."))
            return redirect("guest")
    context = {
        "private_link": guest and private_link(request, guests.secret_of(request)),
        "earlier": [(secret, each.nickname) for secret, each in earlier_guests.listed(request).items()],
        "days_kept": guests.COOKIE_AGE.days,
    }
    return render(request, "game/guest.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def follow_link(request: HttpRequest, pasted: str) -> HttpResponse:
    """Switches to the guest whose private link this is, after a yes."""
    secret = _secret_in(pasted)
    is_theirs_already = secret == guests.secret_of(request) and request.user.is_anonymous
    return (_become if request.method == "POST" or is_theirs_already else _ask)(request, secret)


def _secret_in(pasted: str) -> str:
    """Returns the secret without the punctuation that a chat app may have added."""
    found = re.search(r"[A-Za-z0-9_-]+", pasted)
    return found[0] if found else ""


def _onward(request: HttpRequest) -> str:
    onward = request.POST.get("next", "")
    return onward if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None) else ""


def _obstacle(request: HttpRequest, guest: User) -> Refusal | None:
    return obstacle_to_merging(guest, request.user) if isinstance(request.user, User) else None


def _ask(request: HttpRequest, secret: str, onward: str = "") -> HttpResponse:
    """Asks whether the person is this guest, and says what a yes would move. It changes nothing."""
    if not (guest := guests.find(secret)):
        return render(request, "game/guest_link.html", status=HTTPStatus.NOT_FOUND)
    context = {
        "guest": guest,
        "secret": secret,
        "clubs": [member.club for member in members.memberships_of(guest.pk)],
        "obstacle": _obstacle(request, guest),
        "onward": onward,
    }
    return render(request, "game/guest_link.html", context)


def _become(request: HttpRequest, secret: str) -> HttpResponse:
    """Acts on a yes: the account that is signed in takes the guest in, or else the browser plays as them."""
    guest = guests.find(secret)
    if not guest and request.user.is_authenticated and _onward(request):
        return redirect(_onward(request))  # The first of two presses has merged them.
    if not guest or _obstacle(request, guest):
        return _ask(request, secret)
    places = members.memberships_of(guest.pk)
    home = reverse("club", args=[places[0].key]) if len(places) == 1 else "clubs" if places else "home"
    response = redirect(_onward(request) or home)
    if isinstance(request.user, User):
        _merge(request, guest, request.user)
    else:
        guests.note_visit(guest)
        earlier_guests.switch_to(secret, request, response)
    return response


def _merge(request: HttpRequest, guest: User, account: User) -> None:
    is_browsers = guest == guests.find(guests.secret_of(request))
    merge(guest, account)
    if is_browsers:
        guests.hold_secret(request, "")


def guest_to_offer(request: HttpRequest) -> User | None:
    """Returns the browser's guest, if an account is signed in that could take them in."""
    if not isinstance(request.user, User):
        return None
    guest = guests.find(guests.secret_of(request))
    return guest if guest and not _obstacle(request, guest) else None


def merge_browsers_guest(request: HttpRequest, guest_id: int | None) -> bool:
    """Merges only the guest that the page asked about, since another tab may have changed the cookie."""
    guest = guest_to_offer(request) if guest_id else None
    if not (guest and guest.pk == guest_id and isinstance(request.user, User)):
        return False
    _merge(request, guest, request.user)
    return True


def asks_about_seated_guest(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Asks an account whether the guest in this room or cup is them, before they take a second seat."""

    @wraps(view)
    def wrapped(request: HttpRequest, **arguments: str) -> HttpResponse:
        guest = None if request.GET.get("as") == "account" else guest_to_offer(request)
        if guest and _has_a_place(guest, **arguments):
            return _ask(request, guests.secret_of(request), onward=request.path)
        return view(request, **arguments)

    return wrapped


def _has_a_place(guest: User, code: str = "", slug: str = "") -> bool:
    if slug:
        return guest.cup_entries.filter(cup__slug=slug).exists()
    seats = guest.seats.exclude(status=Seat.Status.REMOVED).select_related("room")
    return any(code in (seat.room.invite_key, room_links.key_of(seat)) for seat in seats)
