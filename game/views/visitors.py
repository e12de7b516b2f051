"""Who is asking, for the pages on which a guest has a place."""

import secrets
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.services.visitors import GUEST_COOKIE, Visitor

View: TypeAlias = Callable[..., HttpResponse]

GUEST_COOKIE_SECONDS = 365 * 24 * 60 * 60


def visitor_of(request: HttpRequest) -> Visitor:
    return Visitor.of(request.user.pk, request.COOKIES.get(GUEST_COOKIE, ""))


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def set_guest_cookie(response: HttpResponse, secret: str) -> None:
    response.set_cookie(
        GUEST_COOKIE,
        secret,
        max_age=GUEST_COOKIE_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def with_visitor(view: View) -> View:
    """Passes the view its visitor. A guest who reaches a room or a club gets a cookie, for a place."""

    @wraps(view)
    def wrapped(request: HttpRequest, **arguments: Any) -> HttpResponse:
        cookie = request.COOKIES.get(GUEST_COOKIE, "")
        if request.user.is_anonymous:
            cookie = cookie or new_secret()
        response = view(request, Visitor.of(request.user.pk, cookie), **arguments)
        is_entering = request.method == "POST" or arguments
        if request.user.is_anonymous and is_entering and response.status_code < HTTPStatus.BAD_REQUEST:
            set_guest_cookie(response, cookie)
        return response

    return wrapped
