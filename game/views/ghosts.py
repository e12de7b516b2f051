from dataclasses import asdict

from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.services import dailies, ghosts


@require_safe
@never_cache
def for_day(request: HttpRequest, day: str) -> JsonResponse:
    try:
        date = dailies.read_date(day)
        dailies.check_playable(date)
    except dailies.NoSuchDaily as error:
        return JsonResponse({"type": "error", "code": "no_such_deal", "message": str(error)}, status=404)
    return JsonResponse({"ghosts": [asdict(ghost) for ghost in ghosts.for_day(date, request.user.pk)]})
