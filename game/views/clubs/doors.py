"""What the pages of one club share: finding it, and keeping it from search engines and caches."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from game.refusal import Refusal
from game.services.clubs import doors, members
from game.services.visitors import Visitor
from game.views.refusals import status_of
from game.views.visitors import View, with_visitor

UNLISTED = {"X-Robots-Tag": "noindex, nofollow"}


def in_club(view: View) -> View:
    """Passes the view its visitor, the club and the key that led to it. A refusal becomes a page."""

    @wraps(view)
    def wrapped(request: HttpRequest, visitor: Visitor, key: str, **arguments: Any) -> HttpResponse:
        try:
            door = doors.find(clean_key := doors.key_in(key), visitor, "invite", "member")
            if clean_key != key:
                return redirect("club", clean_key)
            response = view(request, visitor, door.club, key, **arguments)
        except Refusal as refusal:
            context = {"refusal": refusal, "places": members.places_of(visitor)}
            response = render(request, "game/clubs/refused.html", context, status=status_of(refusal))
        response.headers["X-Robots-Tag"] = UNLISTED["X-Robots-Tag"]
        return response

    return never_cache(with_visitor(wrapped))
