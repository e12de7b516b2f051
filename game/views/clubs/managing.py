"""The owner's page, and the download of a club's results."""

import csv

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from game.models import Club
from game.models.leaderboard import cards_left_in
from game.refusal import Refusal
from game.services.clubs import members, owning, upkeep
from game.services.leaderboards import clubs
from game.views.clubs.doors import in_club
from game.views.paging import page_of

COLUMNS = "date name guest points first_seconds first_cards_left first_moves best_seconds best_moves"


@require_http_methods(["GET", "HEAD", "POST"])
@in_club
def manage(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    owning.require_owner(club, player_id)
    own = members.place_in(club, player_id)
    assert own
    if request.method == "POST":
        try:
            messages.success(request, _carry_out(request, club.pk, player_id))
        except Refusal as refusal:
            messages.error(request, str(refusal))
        else:
            if request.POST["do"] in ("delete", "hand_over"):
                return redirect("clubs")
        # By the owner's own address, since the invite may just have changed.
        return redirect(reverse("club_manage", args=[own.own_key], query=request.GET))
    found = club.members.select_related("player").order_by("is_removed", "-joined_at", "-pk")
    if wanted := request.GET.get("find", "").strip().replace("\0", ""):
        found = found.filter(nickname__icontains=wanted) | found.filter(player__username__icontains=wanted)
    limits = {"capacity": members.CAPACITY, "club_days": upkeep.DAYS_KEPT}
    context = {"club": club, "key": key, "page": page_of(request, found), **limits}
    return render(request, "game/clubs/manage.html", context)


def _carry_out(request: HttpRequest, club_id: int, owner: int | None) -> str:
    """Says what was done."""
    name, member = request.POST.get("name", ""), request.POST.get("member", "")
    member_id = int(member) if member.isdecimal() and len(member) < 19 else 0
    match request.POST.get("do"):
        case "rename":
            owning.rename(club_id, owner, name)
            return "The club has its new name."
        case "close" | "open" as wish:
            owning.set_closed(club_id, owner, wish == "close")
            return f"The club is {'closed' if wish == 'close' else 'open'} to newcomers."
        case "replace_invite":
            owning.replace_invite(club_id, owner)
            return "The old invite no longer works. Members find the club under Clubs."
        case "replace_embed_key":
            owning.replace_embed_key(club_id, owner)
            return "The old snippet no longer shows the club. Paste a new one into your site."
        case "rename_member":
            owning.rename_member(club_id, owner, member_id, name)
            return "The member has their new name."
        case "remove_member":
            owning.remove_member(club_id, owner, member_id)
            return "The member and their results are off the tables. To undo that, open their name below."
        case "let_back":
            owning.let_back(club_id, owner, member_id)
            return "They are back, with their results."
        case "hand_over":
            owning.hand_over(club_id, owner, member_id)
            return "The club has its new owner. You are still a member."
        case "delete":
            owning.delete(club_id, owner)
            return "The club is deleted."
    raise Refusal("bad_message", "Nothing was chosen.")


@require_safe
@in_club
def results(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    owning.require_owner(club, player_id)
    response = HttpResponse(
        "\N{BYTE ORDER MARK}",  # Without it, Excel misreads every name that is not ASCII.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="club-results.csv"'},
    )
    sheet = csv.writer(response)
    sheet.writerow(COLUMNS.split())
    for name, is_guest, date, points, first, first_moves, best, best_moves in clubs.every_day(club.pk):
        left = None if first is None else cards_left_in(first)
        first_try = (None if left else _seconds(first), left, first_moves)
        who = (_as_text(name), "yes" if is_guest else "no")
        sheet.writerow((date, *who, points, *first_try, _seconds(best), best_moves))
    return response


def _seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000


def _as_text(name: str) -> str:
    """A spreadsheet would take it for a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
