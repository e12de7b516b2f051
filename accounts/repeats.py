"""Recognises a form that a browser sends again because it never heard the answer.

Each copy of a page has its own CSRF token, so two equal forms with one cookie are one press. The cache holds
only an HMAC of the form, and the id of what it made or changed.
"""

from django.core.cache import cache
from django.http import HttpRequest

from accounts import codes

REMEMBERED_SECONDS = 60


def remember(request: HttpRequest, row_id: int = 0, about: str = "") -> None:
    """Notes that this form has been carried out. `about` tells apart the several things that one form does.

    Call it in the transaction that carries the form out, if there is one.
    """
    if key := _key(request, about):
        cache.set(key, row_id, REMEMBERED_SECONDS)


def recall(request: HttpRequest, about: str = "") -> int | None:
    """Returns the id that was remembered for this form, or None if this is its first time."""
    key = _key(request, about)
    row_id: int | None = cache.get(key) if key else None
    return row_id


def _key(request: HttpRequest, about: str) -> str:
    cookie = request.META.get("CSRF_COOKIE")
    if not cookie or "csrfmiddlewaretoken" not in request.POST:
        return ""
    return "form:" + codes.digest(repr((cookie, request.path, request.POST.urlencode(), about)))
