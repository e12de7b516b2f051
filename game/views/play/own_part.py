"""The personal part of the home page and the cup's page, which are otherwise the same for every player."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests, ways_in
from accounts.models import User
from accounts.staff_notices import notice_for
from game.models import DailyDeal
from game.refusal import Refusal
from game.services.clubs import members
from game.services.daily import dailies
from game.services.players import stats
from game.services.rivals import ghosts
from game.times import epoch_ms
from game.views.play.api import rivals_at
from game.views.play.tables import own_part
from game.views.shared.own_cups import own_part_of_cups, page_in_place_of_heat
from game.views.shared.passes import passes_of
from game.views.shared.refusals import refused

STREAK_WORTH_KEEPING = 3


def own_part_later(request: HttpRequest) -> dict[str, Any]:
    """Returns the context for a shared page. It checks only whether there is a cookie, never whose it is."""
    has_cookie = bool({settings.SESSION_COOKIE_NAME, guests.COOKIE} & request.COOKIES.keys())
    return {"is_shared": True, "own_part_later": has_cookie, "viewer": None}


def attributes_of(request: HttpRequest, player: User) -> dict[str, object]:
    """Returns the data attributes that tell static/js/who.js who the player is.

    They also say how long the sign-in lasts, and when the player joined if that was in this browser,
    and which guests have been merged into the account.
    """
    session = request.session
    if player.is_guest:
        lasts, came_here = int(guests.COOKIE_AGE.total_seconds()), "came_by_link" not in session
    else:
        lasts = 0 if session.get_expire_at_browser_close() else session.get_expiry_age()
        came_here = "signed_up_here" in session
    came_at = came_here and epoch_ms(player.date_joined)
    attributes = {"player": player.username, "player-id": player.pk, "lasts": lasts, "came-at": came_at}
    attributes["merged"] = " ".join(map(str, player.merged_ids))
    return {f"data-{name}": value for name, value in attributes.items() if value}


@require_safe
@never_cache
def answer(request: HttpRequest) -> JsonResponse:
    """Returns all that is a player's own on a shared page, which static/js/who.js fills in.

    `page` is their data for a table with that many `passes`, and for the daily of `day` if one is given.
    A table already on screen asks for `only=page`, the cup's page for `cup`, and a heat's for `heat`.
    """
    player = guests.player_of(request)
    is_whole = request.GET.get("only") != "page"
    if is_whole and (notice := notice_for(request)):
        return JsonResponse({"go_to": notice})
    if elsewhere := page_in_place_of_heat(request.GET.get("heat", ""), player):
        return JsonResponse({"go_to": elsewhere})
    found: dict[str, Any] = {}
    context: dict[str, Any] = {"request": request, "viewer": player}
    if player and "day" in request.GET:
        try:
            context["memberships"] = memberships = members.memberships_of(player.pk)
            found["page"] = page = _at_daily(request, player, [each.club_id for each in memberships])
        except Refusal as refusal:
            return refused(refusal)
        # The reminder is on the Start card, which a game in progress would hide.
        is_due = is_whole and page["week"]["streak"] >= STREAK_WORTH_KEEPING and not page["open_attempt"]
        context["reminds"] = is_due and ways_in.remind_once(player)
    elif player and not is_whole:
        found["page"] = {"figures": asdict(stats.figures(player.pk, passes_of(request) or 3))}
    if is_whole:
        if player and settings.CSRF_COOKIE_NAME not in request.COOKIES:
            get_token(request)  # The outbox needs the cookie.
        if player and "cup" in request.GET:
            context |= own_part_of_cups(player.pk)
        found["attributes"] = attributes_of(request, player) if player else {}
        found["parts"] = render_to_string("own_parts.html", context)
    return JsonResponse(found)


def _at_daily(request: HttpRequest, player: User, club_ids: list[int]) -> dict[str, Any]:
    date = dailies.read_date(request.GET["day"])
    dailies.check_playable(date)
    daily = dailies.stored(date) or DailyDeal(date=date)
    page = own_part(player.pk, daily.deal, passes_of(request) or 3, daily) | {"rivals": None}
    # Without `rivals`, the browser asks for a visitor's, which come from the page cache.
    if daily.deal is not None and (club_ids or not ghosts.are_a_visitors(date, player.pk)):
        with suppress(Refusal):  # The table must not wait for a solver that has failed.
            page["rivals"] = rivals_at(date, daily, player.pk, club_ids)
    return page
