"""What the pages of one club share: finding it, and keeping it from search engines and caches."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.guests import player_id_of
from game.refusal import Refusal
from game.services.clubs import club_links, members
from game.views.shared.refusals import status_of

UNLISTED = {"X-Robots-Tag": "noindex, nofollow"}


def in_club(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Passes the view its player's id, the club and the key that led to it. A refusal becomes a page."""

    @wraps(view)
    def wrapped(request: HttpRequest, key: str, **arguments: Any) -> HttpResponse:
        player_id = player_id_of(request)
        try:
            link = club_links.find(clean_key := club_links.key_in(key), player_id, "invite", "member")
            if clean_key != key:
                return redirect("club", clean_key)
            response = view(request, player_id, link.club, key, **arguments)
        except Refusal as refusal:
            context = {"refusal": refusal, "memberships": members.memberships_of(player_id)}
            response = render(request, "game/clubs/refused.html", context, status=status_of(refusal))
        response.headers["X-Robots-Tag"] = UNLISTED["X-Robots-Tag"]
        return response

    return never_cache(wrapped)
