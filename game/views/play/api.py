"""A day's standings, ghosts and pacers, as JSON."""

import datetime as dt
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from accounts.guests import player_id_of
from game.models import DailyDeal
from game.refusal import Refusal
from game.services.clubs import club_links, members
from game.services.daily import dailies
from game.services.rivals import ghosts, pacers
from game.views.shared.refusals import refused
from game.views.shared.serving import live_site, shared

# Any site's script may read what a visitor would get. With `*`, browsers share no answer sent with cookies.
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}


@require_safe
@shared(10, also_for_players=True, follows_leaderboards=True)
async def standings(request: ASGIRequest, day: str) -> HttpResponse:
    try:
        text = await live_site(request.scope).day_standings(dailies.read_date(day))
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)
    return HttpResponse(text, content_type="application/json", headers=ANY_ORIGIN)


@require_safe
@shared(reads=["club"], follows_leaderboards=True)
def rivals(request: HttpRequest, day: str) -> JsonResponse:
    try:
        date = dailies.read_date(day)
        dailies.check_playable(date)
        player_id = player_id_of(request)
        if key := request.GET.get("club"):
            club_ids = [club_links.find(key, None).club.pk]
        else:
            club_ids = [each.club_id for each in members.memberships_of(player_id)]
    except Refusal as refusal:
        return refused(refusal)
    return JsonResponse(rivals_at(date, dailies.to_show(date), player_id, club_ids), headers=ANY_ORIGIN)


def rivals_at(
    date: dt.date, daily: DailyDeal | None, player_id: int | None, club_ids: list[int]
) -> dict[str, Any]:
    return {
        "ghosts": [vars(ghost) for ghost in ghosts.for_day(date, player_id, club_ids)],
        "pacers": [vars(pacer) for pacer in pacers.for_deal(daily.deal)] if daily else [],
    }
