"""What another site shows in its frame: the board, or standings alone."""

from itertools import chain
from pathlib import Path
from typing import Any, cast

from csp.decorators import csp_replace, csp_update
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from accounts.links import absolute_url
from game import languages
from game.models import Club, Cup, Leaderboard
from game.refusal import Refusal
from game.services.clubs import club_links
from game.services.cups import timetable
from game.services.daily import dailies
from game.services.leaderboards import clubs, days
from game.views.embed.snippets import BoardForm, Snippet
from game.views.play.api import ANY_ORIGIN
from game.views.play.pages import daily_to_show
from game.views.play.tables import table_context, with_challenge
from game.views.shared.serving import shared

ROWS = 10


@require_safe
@shared(reads=[*BoardForm.base_fields, "vs"], also_for_players=True)
@xframe_options_exempt
@csp_replace({"frame-ancestors": None})
def frame(request: HttpRequest) -> HttpResponse:
    """Shows the embedded board or standings. It never uses the session, so it sets no cookie."""
    language = languages.offered(request.GET.get("lang", "")) or translation.get_language()
    with translation.override(language):
        response = _framed_page(request)
    response["Content-Language"] = language
    # In a sandboxed frame WebKit matches nothing with 'self', so the site is named too.
    sites = sorted({request.build_absolute_uri("/").rstrip("/"), absolute_url(request, "")})
    sockets = [site.replace("http", "ws", 1) for site in sites]
    named = csp_update({"default-src": sites + sockets, "img-src": sites})
    return cast(HttpResponse, named(lambda _: response)(request))


def _framed_page(request: HttpRequest) -> HttpResponse:
    form, club = BoardForm(request.GET), None
    board = form.snippet()
    try:
        club = club_links.find(club_links.key_in(board.club), None, "embed").club if board.club else None
    except Refusal:
        form.add_error(
            None,
            gettext("The club option takes a club's embed key. This is not one, or it has been replaced."),
        )
    context = {"embedded": True, "notes": [*chain(*form.errors.values())], "board": board, "club": club}
    context["listed"] = listed = Leaderboard(board.board or Leaderboard.FIRST)
    if board.view:
        response = render(request, "game/embed_standings.html", context | _standings(board, club, listed))
        # The page refreshes by fetching itself, and a sandboxed frame's requests have no origin.
        for name, value in ANY_ORIGIN.items():
            response[name] = value
        return response
    return render(request, "game/embed.html", context | _board(request, board))


def _board(request: HttpRequest, board: Snippet) -> dict[str, Any]:
    daily = daily_to_show(board.day or dailies.today()) if board.deal == "daily" else None
    number = daily.deal if daily else int(board.deal) if board.deal else None
    context = table_context(None, number, board.passes, daily=daily)
    follows_today = bool(daily) and not {"day", "vs"} & request.GET.keys()
    context["page"] |= {"is_framed": True, "follows_today": follows_today, "share": board.share}
    context["has_race"] = context["has_streak"] = bool(context["daily"]) and board.passes != 1
    options = request.GET.copy()
    options["deal"] = "daily"
    for name in ("day", "vs"):
        options.pop(name, None)
    context["new_day_url"] = f"?{options.urlencode()}"
    return context if number is None else with_challenge(request, context)


def _standings(board: Snippet, club: Club | None, listed: Leaderboard) -> dict[str, Any]:
    if club:
        return {"rows": clubs.times(club.pk, dailies.today(), listed)[:ROWS]}
    if not board.cup:
        return {"rows": days.DayLeaderboard(dailies.today(), listed)[:ROWS]}
    coming = timetable.current()
    is_on = coming and coming.phase in (Cup.Phase.ROUND, Cup.Phase.BREAK)
    cup = coming if is_on else next(iter(timetable.latest_held(schedule=None)), None)
    return {"is_on": is_on, "coming": coming, "rows": cup.entries.ranked()[:ROWS] if cup else []}


@require_safe
@cache_control(public=True, max_age=3600)
def host_script(request: HttpRequest) -> HttpResponse:
    """Serves the script for host pages. Other sites keep its URL, so that cannot carry a version."""
    script = Path(settings.STATICFILES_DIRS[0], "js/embed-host.js").read_text()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
