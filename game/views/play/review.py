"""The replay and review of a game. Its page comes at once, and then asks for the solver's verdicts."""

from asgiref.sync import sync_to_async
from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.functional import lazy
from django.utils.translation import gettext, gettext_lazy, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import player_id_of, player_of
from game import formats
from game.engine import LAST_DEAL, Game, IllegalMove, UnreadableMove, deal_cards
from game.models.attempt import MAX_LOG
from game.refusal import Refusal
from game.services import solving
from game.services.coach import coach, explaining, pricing
from game.services.coach.pricing import Price
from game.services.daily import dailies
from game.services.errors import refusal_for
from game.services.players import replays
from game.solver.review import BadLog
from game.views.shared.passes import passes_field
from game.views.shared.refusals import refused, solver_is_busy
from game.views.shared.serving import queued, takes_body

PRICE = gettext_lazy(
    "This game is at a deal that is still being raced. After its review you cannot rank on that day, "
    "in any game. A win will still count for your calendar and your streak."
)
LONGEST_LINE = 130


def _bad_deal() -> str:
    # Translators: "It" is the link to a review.
    return gettext("It needs a deal number from 0 to %(last)s.") % {"last": formats.number(LAST_DEAL)}


class DealForm(forms.Form):
    deal = forms.IntegerField(
        min_value=0,
        max_value=LAST_DEAL,
        error_messages=dict.fromkeys(
            ["required", "invalid", "min_value", "max_value"], lazy(_bad_deal, str)()
        ),
    )
    passes = passes_field()

    def clean_passes(self) -> int:
        return self.cleaned_data["passes"] or 3


class GameForm(DealForm):
    log = forms.CharField(required=False)
    coached = forms.BooleanField(required=False)  # a visitor's claim that they have already paid the price

    def clean_log(self) -> str:
        log: str = self.cleaned_data["log"]
        if len(log.split(maxsplit=MAX_LOG)) > MAX_LOG:
            message = ngettext(
                "A game has at most %(count)s move.", "A game has at most %(count)s moves.", MAX_LOG
            )
            raise forms.ValidationError(message, params={"count": formats.number(MAX_LOG)})
        return log


@require_safe
def of_link(request: HttpRequest) -> HttpResponse:
    """Shows the review of a visitor's game.

    The whole game is in the URL, where the page's script reads it.
    """
    return render(request, "game/review.html")


@require_safe
@never_cache
def of_attempt(request: HttpRequest, attempt_id: int) -> HttpResponse:
    viewer = player_of(request)
    attempt = replays.find(attempt_id, viewer)
    if not attempt:
        raise Http404(gettext("There is no such game, or it is private."))
    if wait := replays.reason_hidden(attempt, viewer):
        return render(request, "game/replay_closed.html", {"attempt": attempt, "wait": wait})
    recording: dict[str, object] = {
        "deal": attempt.deal,
        "cards": deal_cards(attempt.deal),
        "passes": attempt.passes,
    }
    recording |= {"entries": attempt.timed_log(), "daily": attempt.daily_id}
    return render(request, "game/review.html", {"attempt": attempt, "recording": recording})


@csrf_exempt  # It changes nothing, and is a POST only because a log can be too long for a URL.
@require_POST
@queued("solver")
@takes_body(kilobytes=64)
async def verdicts(request: HttpRequest) -> JsonResponse:
    form = GameForm(request.POST)
    if not form.is_valid():
        return _bad_link(form)
    deal, passes, text = (form.cleaned_data[name] for name in ("deal", "passes", "log"))
    player_id = await sync_to_async(player_id_of)(request)
    daily = await sync_to_async(dailies.with_deal)(deal)
    is_due = await sync_to_async(pricing.price_for)(player_id, daily) == Price.DUE
    # A winning log is always reviewed, since it is a visitor's only proof of having cleared the deal.
    wins_only = is_due and not (player_id is None and form.cleaned_data["coached"])
    await sync_to_async(solving.release_connection)()
    try:
        reviewed = await coach.review(deal, passes, text, wins_only=wins_only)
    except BadLog as error:
        return refused(refusal_for(error, "bad_message"))
    except Refusal as refusal:
        return solver_is_busy(refusal)
    if not reviewed:
        return refused(Refusal("closed", PRICE), date=str(daily))
    log, review = reviewed
    answer: dict[str, object] = {"deal": deal, "passes": passes, "cards": deal_cards(deal), "log": log}
    answer |= {"daily": daily and passes == 3 and str(daily)}
    slips = [
        {"index": slip.index, "better": slip.better, "why": slip.why and explaining.explain(slip.why)}
        for slip in review.slips
    ]
    why = review.why and explaining.explain(review.why)
    return JsonResponse(answer | {"winnable": review.winnable, "slips": slips, "why": why})


@csrf_exempt
@require_POST
@queued("solver")
async def detours(request: HttpRequest) -> JsonResponse:
    """Returns the detours in a winning line that has no undo.

    It reveals no better move, so it has no price.
    """
    form = GameForm(request.POST)
    if not form.is_valid():
        return _bad_link(form)
    deal, passes, line = (
        form.cleaned_data["deal"],
        form.cleaned_data["passes"],
        form.cleaned_data["log"].split(),
    )
    try:
        game = Game.from_deal(deal, passes).replay(line[:LONGEST_LINE])
        return JsonResponse(
            {"detours": [] if game.position.left else await coach.detours(deal, passes, game.line)}
        )
    except (IllegalMove, UnreadableMove) as error:
        return refused(refusal_for(error, "bad_message"))
    except Refusal as refusal:
        return solver_is_busy(refusal)


@require_POST
def pay(request: HttpRequest) -> JsonResponse:
    """Gives up the player's rank for a day, so that they can review a lost game."""
    form = DealForm(request.POST)
    if not form.is_valid():
        return _bad_link(form)
    if not (player_id := player_id_of(request)):
        return refused(Refusal("wrong_owner", gettext_lazy("You have signed out. Load this page again.")))
    pricing.charge(player_id, dailies.with_deal(form.cleaned_data["deal"]))
    return JsonResponse({})


@require_safe
@queued("solver")
async def par(request: HttpRequest) -> JsonResponse:
    form = DealForm(request.GET)
    if not form.is_valid():
        return _bad_link(form)
    deal, passes = form.cleaned_data["deal"], form.cleaned_data["passes"]
    daily = await sync_to_async(dailies.with_deal)(deal) if passes == 3 else None
    await sync_to_async(solving.release_connection)()
    try:
        return JsonResponse({"par": (daily and daily.par) or await coach.par(deal, passes)})
    except Refusal as refusal:
        return solver_is_busy(refusal)


def _bad_link(form: forms.Form) -> JsonResponse:
    return refused(Refusal("bad_message", str(next(iter(form.errors.values()))[0])))
