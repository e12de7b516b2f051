"""The list of one's clubs, a club's own page, and its projector view."""

import datetime as dt
from http import HTTPStatus
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import player_id_of
from accounts.links import absolute_url
from game.models import Club, Leaderboard, Member, Span
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs import members, owning, races, upkeep
from game.services.cups import timetable
from game.services.daily import dailies
from game.services.leaderboards import clubs
from game.services.leaderboards.club_entries import POINTS_RULE, days_in
from game.services.leaderboards.ranking import Ranking
from game.services.players import returning
from game.services.players.calendar import DAY
from game.views.clubs.finding import in_club
from game.views.clubs.forms import JoinForm, NewClubForm
from game.views.shared import earlier_guests
from game.views.shared.joining import address_of, joining_player
from game.views.shared.qr_codes import qr_code

ROWS_SHOWN = 10
ROWS_PROJECTED = 40
TABS = {"first": _("First tries"), "best": _("Best times"), "week": _("Week"), "month": _("Month")}
NEW_FOR = 7 * DAY


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    form = NewClubForm(request.POST if request.method == "POST" else None)
    if form.is_bound and not request.user.pk:
        return redirect_to_login(request.path)
    if form.is_valid() and request.user.pk:
        try:
            name = owning.clean_title(form.cleaned_data["name"])
            throttle.spend("new_club", address_of(request))
            return redirect("club", owning.create(request.user.pk, name).invite_key)
        except Refusal as refusal:
            form.refuse(refusal, HTTPStatus.OK if refusal.code == "bad_name" else HTTPStatus.FORBIDDEN)
    context = {"memberships": members.memberships_of(player_id_of(request)), "form": form}
    return render(request, "game/clubs/index.html", context, status=form.status)


@require_http_methods(["GET", "HEAD", "POST"])
@in_club
def club(
    request: HttpRequest, player_id: int | None, club: Club, key: str, date: dt.date | None = None
) -> HttpResponse:
    member = members.membership_in(club, player_id)
    form = JoinForm(request.POST if request.method == "POST" else None)
    obstacle = None if member else members.obstacle_for(club, player_id, earlier_guests.everyone(request))
    if form.is_valid():
        try:
            if obstacle:
                raise obstacle
            throttle.spend("join_club", address_of(request))
            with joining_player(request) as player:
                members.join(club.pk, player, form.cleaned_data["nickname"])
            return redirect("club", key)
        except Refusal as refusal:
            form.refuse(refusal, HTTPStatus.FORBIDDEN)
    context = _tables(request, club, key, member, date)
    context["form"] = form
    if member:
        upkeep.note_visit(club)
        context |= _invite(request, club, key, member) | {"room": races.room_of(club)}
        is_owners_new_club = member.player_id == club.owner_id and dailies.today() < club.created_on + NEW_FOR
        context["invite_comes_first"] = context["size"] == 1 or is_owners_new_club
        context["cups"] = timetable.current_among(club.cup_schedules.all())
        feed_key = club.embed_key if member.came_by_embed else club.invite_key
        context["club_feed"] = reverse("club_feed", args=[feed_key])
        context["held"] = timetable.latest_held(schedule__club=club)
    else:
        context |= {"obstacle": obstacle, "moved": returning.has_moved(club, player_id) and returning.MOVED}
    return render(request, "game/clubs/club.html", context, status=form.status)


@require_safe
@in_club
def projector(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    context = _tables(request, club, key, None, None, ROWS_PROJECTED)
    member = members.membership_in(club, player_id)
    if request.GET.get("invite") != "0":
        context |= _invite(request, club, key, member)
    elif key == club.invite_key and member:
        return redirect(reverse("club_projector", args=[member.own_key], query={"invite": 0}))
    return render(request, "game/clubs/projector.html", context)


def _invite(request: HttpRequest, club: Club, key: str, member: Member | None) -> dict[str, str]:
    if member and member.came_by_embed and key != club.invite_key:
        return {}
    link = absolute_url(request, reverse("club", args=[club.invite_key]))
    spoken = absolute_url(request, reverse("clubs")).partition("://")[2].rstrip("/")
    return {"invite": link, "qr": qr_code(link), "clubs_address": spoken}


def _tables(
    request: HttpRequest,
    club: Club,
    key: str,
    member: Member | None,
    date: dt.date | None,
    rows: int = ROWS_SHOWN,
) -> dict[str, Any]:
    today = dailies.today()
    first_day = min(today, club.created_on)
    if not first_day <= (date := date or today) <= today:
        raise Http404(
            gettext("That day has not begun yet.")
            if date > today
            else gettext("The club is younger than that day.")
        )
    most = None if request.GET.get("all") == "1" else rows
    tables = {board.value: clubs.times(club.pk, date, board) for board in Leaderboard}
    tables |= {span.value: clubs.points(club.pk, date, span) for span in Span}
    size = club.members.listed().count()
    tab = asked if (asked := request.GET.get("table", "")) in TABS else "first"
    # The text to copy and the projector have all but the month.
    listings = {name: _listing(tables[name], most, member) for name in {"first", "best", "week", tab}}
    return {
        "club": club,
        "key": key,
        "member": member,
        "size": size,
        "date": date,
        "is_today": date == today,
        "earlier": date - DAY if date > first_day else None,
        "later": date + DAY if date < today else None,
        "monday": days_in(Span.WEEK, date)[0],
        "rule": POINTS_RULE,
        "tables": listings,
        "tabs": TABS,
        "tab": tab,
        "table": listings[tab] | {"by": tab if tab in Leaderboard.values else "points"},
        "page": {"key": key, "date": date, "revision": club.revision},
    }


def _listing(table: Ranking, most: int | None, member: Member | None) -> dict[str, Any]:
    """Returns a leaderboard's top rows, and the viewer's own row if it is not among them."""
    found = table[: most and most + 1]
    rows, own = found[:most], None
    has_more = len(found) > len(rows)
    if member and has_more and all(row.player_id != member.player_id for row in rows):
        own = table.row_of(member.player_id)
    return {"rows": rows, "has_more": has_more, "own": own}
