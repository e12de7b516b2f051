"""The pages that need no query. Their figures come from the code that they describe."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import COOKIE_AGE
from game import formats
from game.services.attempts import results
from game.services.daily import proof
from game.solver.odds import DEALS_MEASURED, HABITS_DEALS_MEASURED, WINNABLE, WON_WITH
from game.views.shared.serving import shared

PARTNERS = [("A", "Q"), ("2", "J"), ("3", "10"), ("4", "9"), ("5", "8"), ("6", "7")]


@require_safe
@shared()
def how_to_play(request: HttpRequest) -> HttpResponse:
    three, one = (100 * WINNABLE[passes] / DEALS_MEASURED for passes in (3, 1))
    odds = {"deals_measured": DEALS_MEASURED, "three_pass_percent": three, "one_pass_percent": one}
    habits = {"habits_deals": HABITS_DEALS_MEASURED, "won_with": WON_WITH}
    return render(request, "game/how_to_play.html", {"partners": PARTNERS} | odds | habits)


def _factor(rule: proof.Rule) -> str:
    return formats.number(rule.proven_within, 1 if rule.proven_within % 1 else 0)


@require_safe
def fair_play(request: HttpRequest) -> HttpResponse:
    pace: dict[str, object] = {"removal_ms": results.QUICKEST_REMOVAL_MS, "turn_ms": results.QUICKEST_TURN_MS}
    pace |= {"first_try": proof.FIRST_TRY, "best_time": proof.BEST_TIME}
    pace |= {"first_try_factor": _factor(proof.FIRST_TRY), "best_time_factor": _factor(proof.BEST_TIME)}
    return render(request, "game/fair_play.html", pace | {"guest_days": COOKIE_AGE.days})
