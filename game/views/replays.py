from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import player_of
from game.engine import deal_cards
from game.services.players import replays


@require_safe
def replay(request: HttpRequest, attempt_id: int) -> HttpResponse:
    viewer = player_of(request)
    attempt = replays.find(attempt_id, viewer)
    if not attempt:
        raise Http404("There is no such replay.")
    wait = replays.wait_for(attempt, viewer)
    context: dict[str, Any] = {"attempt": attempt, "wait": wait}
    if wait:
        return render(request, "game/replay_closed.html", context)
    recording = {"cards": deal_cards(attempt.deal), "passes": attempt.passes, "entries": attempt.timed_log()}
    return render(request, "game/replay.html", context | {"recording": recording})
