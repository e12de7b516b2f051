"""A day's standings, ghosts and pacers, as JSON."""

import datetime as dt

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from accounts.guests import player_id_of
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
@shared(follows_leaderboards=True)
def rivals(request: HttpRequest, day: str) -> JsonResponse:
    try:
        date = dailies.read_date(day)
        dailies.check_playable(date)
        mates = _mates(request, date)
    except Refusal as refusal:
        return refused(refusal)
    daily = dailies.to_show(date)
    names = {mate.name for mate in mates}
    others = [ghost for ghost in ghosts.for_day(date, request.user.pk) if ghost.name not in names]
    runs = {
        "ghosts": sorted(mates + others, key=lambda ghost: ghost.time_ms),
        "pacers": pacers.for_deal(daily.deal) if daily else [],
    }
    return JsonResponse({kind: list(map(vars, each)) for kind, each in runs.items()}, headers=ANY_ORIGIN)


def _mates(request: HttpRequest, date: dt.date) -> list[ghosts.Ghost]:
    """Returns the ghosts from the caller's clubs, or from the club that an embed names."""
    if key := request.GET.get("club"):
        return ghosts.of_clubs(date, [club_links.find(key, None).club.pk], [])
    places = members.memberships_of(player_id_of(request))
    return ghosts.of_clubs(date, [each.club_id for each in places], [each.pk for each in places])
