"""The leaderboards' pages. `?following=1` shows only the viewer and the players whom they follow."""

import datetime as dt
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Page
from django.db.models.functions import Length
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import player_id_of
from accounts.models import User
from game.models import Leaderboard
from game.services.daily import dailies
from game.services.leaderboards import days, histogram, months
from game.services.leaderboards.ranking import Ranking, Row
from game.services.players import calendar, day_standing
from game.services.players.calendar import DAY
from game.services.players.day_standing import DayStanding
from game.services.ratings import ladder as ladders
from game.services.rivals import follows
from game.views.records import charts
from game.views.records.calendar import months_around
from game.views.shared.paging import page_holding, page_of
from game.views.shared.searching import SearchForm

LEADERS_SHOWN, MATCHES_SHOWN = 5, 20


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    """Shows the top of each leaderboard, and the players whose names hold the text in `?find=`."""
    today = dailies.today()
    month = today.replace(day=1)
    context: dict[str, Any] = {
        "today": today,
        "first_tries": days.DayLeaderboard(today, Leaderboard.FIRST)[:LEADERS_SHOWN],
        "month": months.table(month, None)[:LEADERS_SHOWN],
        "cups": months.cup_table(month)[:LEADERS_SHOWN],
        "ladder": ladders.table()[:LEADERS_SHOWN],
    }
    if wanted := SearchForm(request.GET).text:
        matches = (
            User.objects.matching(wanted).filter(is_active=True).order_by(Length("search_key"), "name_key")
        )
        context |= {
            "has_searched": True,
            "matches": matches.values_list("username", flat=True)[:MATCHES_SHOWN],
        }
    return render(request, "game/leaderboards.html", context)


@require_safe
def day(request: HttpRequest, date: dt.date) -> HttpResponse:
    today, first_day, player_id = dailies.today(), calendar.first_day(), request.user.pk
    if not first_day <= date <= today:
        raise Http404(
            _("That day has not begun yet.") if date > today else _("There was no daily on that day.")
        )
    if (kind := request.GET.get("board", Leaderboard.FIRST)) not in Leaderboard.values:
        raise Http404(_("There is no such leaderboard."))
    if (following := _wants_following(request)) and not player_id:
        return redirect_to_login(request.get_full_path())

    boards = {board: days.DayLeaderboard(date, board) for board in Leaderboard}
    board, first_tries = boards[Leaderboard(kind)], boards[Leaderboard.FIRST]
    if following and player_id:
        listed = board.among(follows.circle(player_id))
        page = page_of(request, listed)
        own = next((row for row in listed if row.player_id == player_id), None)
    else:
        page = page_of(request, board)
        own = board.row_of(player_id) if player_id else None
    daily, viewer_id = dailies.stored(date), player_id_of(request)
    standing = day_standing.of_player(viewer_id, daily) if viewer_id and daily else None
    tries = (
        days.tries_at(date, [row.player_id for row in [*page, own] if row])
        if kind == Leaderboard.BEST
        else {}
    )
    context = {
        "date": date,
        "tries": tries,
        "today": today,
        "earlier": date - DAY if date > first_day else None,
        "later": date + DAY if date < today else None,
        "daily": daily,
        "is_playable": dailies.is_playable(date),
        "record": calendar.days(viewer_id, date, date)[0],
        "standing": standing,
        "boards": Leaderboard.choices[::-1],
        "board": kind,
        "cleared": boards[Leaderboard.BEST].cleared,
        "first_tries": len(first_tries),
        "first_clears": first_tries.cleared,
        "histogram": charts.histogram(histogram.bins(board.tallies), own.time_ms if own else None),
        "following": following,
        **_listing(page, own),
    }
    if standing and not following:
        context |= _with_unlisted_row(standing, kind, page)
    return render(request, "game/day.html", context)


@require_safe
def month(request: HttpRequest, month: dt.date) -> HttpResponse:
    player_id = request.user.pk
    steps = months_around(month, calendar.first_day(), dailies.today())
    if (following := _wants_following(request)) and not player_id:
        return redirect_to_login(request.get_full_path())

    table = months.table(month, follows.circle(player_id) if following and player_id else None)
    return render(request, "game/month_table.html", steps | _paged(request, table) | {"following": following})


@require_safe
def cup_month(request: HttpRequest, month: dt.date | None = None) -> HttpResponse:
    month = month or dailies.today().replace(day=1)
    steps = months_around(month, calendar.first_day(), dailies.today())
    return render(request, "game/cups/month.html", steps | _paged(request, months.cup_table(month)))


@require_safe
def ladder(request: HttpRequest) -> HttpResponse:
    context = _paged(request, ladders.table())
    if request.user.pk and not context["own"]:
        context["unlisted"] = ladders.rating_of(request.user.pk)
    return render(request, "game/ladder.html", context)


def _with_unlisted_row(standing: DayStanding, board: str, page: "Page[Row]") -> dict[str, Any]:
    """Returns the context for the greyed row of a viewer whose result is waiting, or who has no account.

    It goes before the row whose rank it would take, or after the last. On any other page it is pinned.
    """
    waiting = getattr(standing.waiting, board, None)
    if not (place := waiting or (standing.guest and getattr(standing, board))):
        return {}
    is_last = place.rank > page.paginator.count and not page.has_next()
    is_here = page.start_index() <= place.rank <= page.end_index()
    where = "last" if is_last else "among" if is_here else "pinned"
    return {"unlisted_row": place, "unlisted_at": where, "is_waiting": bool(waiting)}


def _wants_following(request: HttpRequest) -> bool:
    return request.GET.get("following") == "1"


def _paged(request: HttpRequest, table: Ranking) -> dict[str, Any]:
    own = table.row_of(request.user.pk) if request.user.pk else None
    return _listing(page_of(request, table), own)


def _listing(page: "Page[Row]", own: Row | None) -> dict[str, Any]:
    """Returns the context for a page of a leaderboard. The viewer's row is pinned above a page without it."""
    context: dict[str, Any] = {"page": page, "rows": list(page), "own": own, "pinned": None}
    if own and all(row.player_id != own.player_id for row in page):
        context |= {"pinned": own, "own_page": page_holding(own.rank)}
    return context
