"""A day's standings as JSON."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.realtime import database, races
from game.services import dailies


@require_safe
@never_cache
async def daily(request: HttpRequest, day: str) -> HttpResponse:
    try:
        date = dailies.read_date(day)
        await races.deal_of(date)
        race = races.on(date)
        await race.load()
    except dailies.NoSuchDaily as error:
        response = JsonResponse({"type": "error", "code": "no_such_deal", "message": str(error)}, status=404)
    except database.Unavailable as error:
        response = JsonResponse({"type": "error", "code": "unavailable", "message": str(error)}, status=503)
    else:
        response = JsonResponse(race.message())
    # The standings are public and read no cookie, so any site's script may have them.
    response["Access-Control-Allow-Origin"] = "*"
    return response
