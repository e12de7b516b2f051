"""The personal part of the home page and the cup's page, which are otherwise the same for every player."""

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
from game.models import DailyDeal, sql
from game.refusal import Refusal
from game.services.clubs import members
from game.services.daily import dailies
from game.times import epoch_ms
from game.views.play.tables import own_part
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
    """Returns a shared page's personal part to static/js/who.js.

    `day` adds the player's data for that daily.
    """
    if notice := notice_for(request):
        return JsonResponse({"go_to": notice})
    player = guests.player_of(request)
    context: dict[str, Any] = {"request": request, "viewer": player}
    found: dict[str, Any] = {"attributes": attributes_of(request, player) if player else {}}
    if player and settings.CSRF_COOKIE_NAME not in request.COOKIES:
        get_token(request)  # The outbox needs the cookie.
    if player and "day" in request.GET:
        try:
            date = dailies.read_date(request.GET["day"])
            dailies.check_playable(date)
        except Refusal as refusal:
            return refused(refusal)
        daily = dailies.stored(date) or DailyDeal(date=date)
        context["places"] = places = members.memberships_of(player.pk)
        has_friends = places or sql.select(
            "SELECT 1 FROM game_follow WHERE follower_id = %s LIMIT 1", player.pk
        )
        found["page"] = own_part(player.pk, daily.deal, 3, daily) | {"has_friends": bool(has_friends)}
        # The reminder is on the Start card, which a game in progress would hide.
        is_due = found["page"]["week"]["streak"] >= STREAK_WORTH_KEEPING and not found["page"]["open_attempt"]
        context["reminds"] = is_due and ways_in.remind_once(player)
    return JsonResponse(found | {"parts": render_to_string("own_parts.html", context)})
