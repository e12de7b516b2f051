"""The pages on which one plays alone: the daily, practice, and the framed board."""

import re
from dataclasses import asdict
from typing import Any

from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from game.engine import LAST_DEAL, Game, IllegalMove, Move, UnreadableMove
from game.models.daily import day_ends_at
from game.refusal import Refusal
from game.services import attempts, dailies
from game.services.players import stats
from game.times import epoch_ms
from game.views.deal_numbers import DEAL_RANGE, read_deal_number
from game.views.passes import passes_of
from game.views.refusals import refused

LONGEST_OPENING = 1000
# An address that was not escaped loses the plus of each pair to a space.
_MOVE = re.compile(r"[2-9ATJQ][cdhs][+ ][2-9ATJQ][cdhs]|\S+")


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    try:
        date = dailies.read_date(request.GET.get("day", "today"))
        dailies.check_playable(date)
    except Refusal as error:
        raise Http404(str(error)) from None
    return _daily_page(request, dailies.for_date(date).deal)


@require_safe
@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    """A random deal. The "Replay a deal" field comes here too, with its `number`."""
    context = _table(request.user.pk, None, passes_of(request))
    if (typed := request.GET.get("number")) is not None:
        try:
            address = reverse("deal", args=[read_deal_number(typed)])
        except ValueError as error:
            context |= {"typed": typed, "problem": str(error)}
        else:
            return redirect(address + ("?passes=1" if "passes=1" in typed else ""))
    return render(request, "game/practice.html", context)


@require_safe
@never_cache
def deal(request: HttpRequest, number: int) -> HttpResponse:
    if number > LAST_DEAL:
        raise Http404(DEAL_RANGE)
    passes = passes_of(request) or 3
    opening = _opening(number, passes, request.GET["from"]) if "from" in request.GET else None
    if passes == 3 and opening is None and dailies.with_deal(number):
        return _daily_page(request, number)
    return render(request, "game/practice.html", _table(request.user.pk, number, passes, opening))


@require_safe
@never_cache
@xframe_options_exempt
@csp_replace({"frame-ancestors": None})
def embed_board(request: HttpRequest) -> HttpResponse:
    """Never looks at the session, so it neither reads a cookie nor sets one."""
    asked, theme, standings = (request.GET.get(name, "") for name in ("deal", "theme", "standings"))
    notes, number = [], None
    if asked == "daily":
        number = dailies.for_date(dailies.today()).deal
    elif asked:
        try:
            number = read_deal_number(asked)
        except ValueError:
            notes.append(
                f"The deal option takes daily or a number up to {LAST_DEAL:,}, so this deal is random."
            )
    if theme not in ("", "auto", "light", "dark"):
        notes.append("The theme option takes light, dark or auto, so it follows your device.")
    if standings not in ("", "0", "1"):
        notes.append("The standings option takes 1 or 0, so they are off.")
    context = _table(None, number, None) | {
        "embedded": True,
        "notes": notes,
        "theme": theme if theme in ("light", "dark") else None,
        "leaders_date": dailies.today() if standings == "1" else None,
    }
    options = request.GET.copy()
    options["deal"] = "daily"
    return render(request, "game/embed.html", context | {"new_day_url": f"?{options.urlencode()}"})


@require_safe
@never_cache
def figures(request: HttpRequest) -> JsonResponse:
    if request.user.pk is None:
        reason = "A guest's statistics are kept in their browser."
        return refused(Refusal("not_allowed", reason), error=reason)
    return JsonResponse(asdict(stats.figures(request.user.pk, passes_of(request) or 3)))


def _daily_page(request: HttpRequest, number: int) -> HttpResponse:
    return render(request, "game/home.html", _table(request.user.pk, number, 3) | {"home": True})


def _opening(number: int, passes: int, text: str) -> list[Move]:
    moves = [move.replace(" ", "+") for move in _MOVE.findall(text)]
    if len(moves) > LONGEST_OPENING:
        raise Http404("That is too many moves to play on from.")
    try:
        game = Game.from_deal(number, passes).replay(moves)
    except (IllegalMove, UnreadableMove):
        raise Http404("Those moves cannot be played on this deal.") from None
    if not game.position.left:
        raise Http404("Those moves already win, so there is nothing left to play.")
    return list(game.log)


def _table(
    player_id: int | None, number: int | None, passes: int | None, opening: list[Move] | None = None
) -> dict[str, Any]:
    """The context for a table. Its `page` goes to the browser, as static/js/solo/solo.js describes."""
    daily = None if number is None else dailies.with_deal(number)
    page = {
        "now": epoch_ms(timezone.now()),
        "player": player_id,
        "deal": number,
        "passes": passes,
        "opening": opening,
        "open_attempt": attempts.open_id(player_id, number, passes or 3)
        if player_id and number is not None
        else None,
        "secret": bool(daily and dailies.is_closed_to(player_id, daily.deal)),
        "daily": daily
        and {"date": daily.date, "ends_at": epoch_ms(day_ends_at(daily.date)), "par": daily.par},
        "figures": asdict(stats.figures(player_id, passes or 3)) if player_id else None,
    }
    return {
        "page": page,
        "deal": number,
        "passes": passes,
        "opening": opening,
        "daily": daily,
        "is_today": daily and daily.date == dailies.today(),
        "new_day_url": reverse("home"),
    }
