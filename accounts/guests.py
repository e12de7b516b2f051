"""Guests are players with no account. Each holds a secret, in a cookie or in an embed's storage.

A visitor becomes a guest on joining a room or a club. Until then the server stores nothing about them.
"""

import datetime as dt
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from accounts.codes import digest
from accounts.models import User

COOKIE = "racer"
COOKIE_AGE = dt.timedelta(days=365)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def is_secret(text: str) -> bool:
    """Says whether the text has the form of a secret. Nothing else may be put in a cookie or a link."""
    return bool(re.fullmatch(r"[A-Za-z0-9_-]{1,100}", text))


def find(secret: str) -> User | None:
    if not secret:
        return None
    # This is raw SQL because every arrival of a guest asks it twice.
    found = User.objects.raw("SELECT * FROM accounts_user WHERE guest_key = %s", [digest(secret)])
    return next(iter(found), None)


@contextmanager
def enrolling(secret: str) -> Iterator[User]:
    """Yields the guest, who is made if need be. A new guest is not kept if the block fails."""
    guest, is_new = User.objects.get_or_create(
        guest_key=digest(secret), defaults={"last_login": timezone.now()}
    )
    try:
        yield guest
    except Exception:
        if is_new:
            guest.delete()
        raise


def note_visit(guest: User) -> bool:
    """Records the visit, which puts off pruning, at most once a day. Says whether it did."""
    if is_due := not guest.last_login or guest.last_login < timezone.now() - dt.timedelta(days=1):
        User.objects.filter(pk=guest.pk).update(last_login=timezone.now())
    return is_due


def secret_of(request: HttpRequest) -> str:
    return request.COOKIES.get(COOKIE, "")


def hold_secret(request: HttpRequest, secret: str) -> str:
    """Has the response give this browser that secret, or take its secret away if this one is empty."""
    request.COOKIES[COOKIE] = vars(request)["secret_to_send"] = secret
    return secret


def player_of(request: HttpRequest) -> User | None:
    """Returns the account that is signed in, or else the browser's guest. None for a visitor."""
    if isinstance(request.user, User):
        return request.user
    if "guest" not in vars(request):
        vars(request)["guest"] = guest = find(secret_of(request))
        if guest and note_visit(guest):
            hold_secret(request, secret_of(request))
    player: User | None = vars(request)["guest"]
    return player


def player_id_of(request: HttpRequest) -> int | None:
    return player.pk if (player := player_of(request)) else None


def viewer(request: HttpRequest) -> dict[str, Any]:
    """Adds `viewer` to the template context. It is lazy, so that the embed never reads a cookie."""
    return {"viewer": SimpleLazyObject(partial(player_of, request))} if hasattr(request, "user") else {}


def set_cookie(response: HttpResponse, name: str, value: str) -> None:
    secure, age = settings.SESSION_COOKIE_SECURE, COOKIE_AGE if value else 0
    response.set_cookie(name, value, max_age=age, secure=secure, httponly=True, samesite="Lax")


def send_cookie(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "secret_to_send" in vars(request):
            set_cookie(response, COOKIE, vars(request)["secret_to_send"])
        return response

    return middleware
