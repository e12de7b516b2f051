"""The pages on which one plays alone: the daily and practice."""

import datetime as dt
import re

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import player_id_of
from game.engine import LAST_DEAL, Game, IllegalMove, Move, UnreadableMove
from game.models import DailyDeal
from game.refusal import Refusal
from game.services.cups import timetable
from game.services.daily import dailies
from game.solver.draws import DIFFICULTY_FLOORS
from game.times import epoch_ms
from game.views.play.own_part import own_part_later
from game.views.play.tables import table_context, with_challenge
from game.views.shared.deal_numbers import DEAL_RANGE, read_deal_number
from game.views.shared.game_links import Linked, read_link
from game.views.shared.passes import passes_field, passes_of
from game.views.shared.serving import shared

LONGEST_OPENING = 1000
# In a URL that was not escaped, the plus of each pair arrives as a space.
_MOVE = re.compile(r"[2-9ATJQ][cdhs][+ ][2-9ATJQ][cdhs]|\S+")


class DealNumberForm(forms.Form):
    """The "Replay a deal" field, which takes a number or any link to a game."""

    passes = passes_field()
    number = forms.CharField(required=False)

    def clean_number(self) -> Linked:
        typed, passes = self.cleaned_data["number"], self.cleaned_data.get("passes") or 3
        try:
            return read_link(typed) or Linked(read_deal_number(typed), passes=passes)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


@require_safe
@shared(reads=["day", "vs"], own_part_later=True)
def home(request: HttpRequest) -> HttpResponse:
    try:
        date = dailies.read_date(request.GET.get("day", "today"))
        dailies.check_playable(date)
    except Refusal as error:
        raise Http404(str(error)) from None
    return _daily_page(request, daily_to_show(date))


@require_safe
@shared(reads=["difficulty", "number", "passes"])
def practice(request: HttpRequest) -> HttpResponse:
    """Shows a random deal, or redirects to the `number` that was typed into the "Replay a deal" field."""
    context = table_context(player_id_of(request), None, passes_of(request))
    if difficulty := request.GET.get("difficulty", "").strip().lower():
        if difficulty not in DIFFICULTY_FLOORS[3]:
            raise Http404(gettext("The difficulty is easy, medium or hard."))
        context["page"]["difficulty"] = difficulty
    form = DealNumberForm(request.GET if "number" in request.GET else None)
    if form.is_valid():
        return redirect(form.cleaned_data["number"].path)
    return render(request, "game/practice.html", context | {"form": form})


@require_safe
@never_cache
def deal(request: HttpRequest, number: int) -> HttpResponse:
    if number > LAST_DEAL:
        raise Http404(str(DEAL_RANGE))
    passes = passes_of(request) or 3
    opening = _opening(number, passes, request.GET["from"]) if "from" in request.GET else None
    if passes == 3 and opening is None and (daily := dailies.with_deal(number)):
        return _daily_page(request, daily)
    context = table_context(player_id_of(request), number, passes, opening)
    return render(request, "game/practice.html", with_challenge(request, context))


def daily_to_show(date: dt.date) -> DailyDeal:
    """Returns the date's daily, or an unsaved one with no deal. It gets a deal when someone starts it."""
    return dailies.to_show(date) or DailyDeal(date=date)


def _daily_page(request: HttpRequest, daily: DailyDeal) -> HttpResponse:
    context = table_context(None, daily.deal, 3, daily=daily) | own_part_later(request)
    context["page"]["cups"] = [epoch_ms(start) for start in timetable.starts_around_now()]
    context["page"]["follows_today"] = "vs" not in request.GET
    return render(
        request, "game/home.html", with_challenge(request, context | {"home": True, "has_race": True})
    )


def _opening(number: int, passes: int, text: str) -> list[Move]:
    moves = [move.replace(" ", "+") for move in _MOVE.findall(text)]
    if len(moves) > LONGEST_OPENING:
        raise Http404(gettext("That is too many moves to play on from."))
    try:
        game = Game.from_deal(number, passes).replay(moves)
    except (IllegalMove, UnreadableMove):
        raise Http404(gettext("Those moves cannot be played on this deal.")) from None
    if not game.position.left:
        raise Http404(gettext("Those moves already win, so there is nothing left to play."))
    return list(game.log)
