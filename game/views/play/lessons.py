"""The two lessons. The second asks the server for each of its positions."""

from asgiref.sync import sync_to_async
from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engine import deal_cards
from game.refusal import Refusal
from game.services import solving
from game.services.coach import explaining
from game.solver.casual import Habits
from game.solver.drills import LEVELS, draw_drill
from game.views.shared.refusals import refused, solver_is_busy
from game.views.shared.serving import queued, shared


class DrillForm(forms.Form):
    level = forms.IntegerField(min_value=1, max_value=len(LEVELS))


@require_safe
@shared()
def learn(request: HttpRequest) -> HttpResponse:
    return render(request, "game/learn.html")


@require_safe
@shared()
def habits(request: HttpRequest) -> HttpResponse:
    return render(request, "game/habits.html", {"levels": len(LEVELS)})


@require_safe
@never_cache
@queued("solver")
async def drill(request: HttpRequest) -> JsonResponse:
    """Returns a position and its answers. The caller cannot choose the deal, so it has no price."""
    form = DrillForm(request.GET)
    if not form.is_valid():
        message = gettext_lazy("The level is a number from 1 to %(last)s.")
        return refused(Refusal("bad_message", message, last=len(LEVELS)))
    await sync_to_async(solving.release_connection)()
    try:
        drawn = await solving.run(draw_drill, LEVELS[form.cleaned_data["level"] - 1])
    except Refusal as refusal:
        return solver_is_busy(refusal)
    return JsonResponse(
        {
            "deal": drawn.deal,
            "cards": deal_cards(drawn.deal),
            "line": drawn.line,
            "habit": "count_partners" if drawn.habit == Habits.COUNT_PARTNERS else "free_the_most",
            "safe": drawn.safe,
            "losing": [explaining.explain(why) for why in drawn.losing],
        }
    )
