"""The owner's page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from accounts.names import search_key
from game.models import Club
from game.refusal import Refusal
from game.services.clubs import members, owning, upkeep
from game.views.clubs.finding import in_club
from game.views.clubs.forms import ManageForm
from game.views.shared.paging import page_of
from game.views.shared.searching import SearchForm


@require_http_methods(["GET", "HEAD", "POST"])
@in_club
def manage(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    owning.require_owner(club, player_id)
    own = members.membership_in(club, player_id)
    assert own
    if request.method == "POST":
        form = ManageForm(request.POST)
        try:
            if form.is_valid():
                messages.success(request, _carry_out(form, club.pk, player_id))
        except Refusal as refusal:
            form.refuse(refusal)
        if form.errors:
            messages.error(request, form.problem)
        elif form.cleaned_data["do"] in ("delete", "hand_over"):
            return redirect("clubs")
        # Redirect to the owner's own URL, since the invite may just have changed.
        return redirect(reverse("club_manage", args=[own.own_key], query=request.GET))
    found = club.members.select_related("player").order_by("is_removed", "-joined_at", "-pk")
    if wanted := SearchForm(request.GET).text:
        found = found.filter(pk__in=_members_matching(club, wanted))
    limits = {"capacity": members.CAPACITY, "club_days": upkeep.DAYS_KEPT}
    context = {"club": club, "key": key, "own": own, "page": page_of(request, found), **limits}
    return render(request, "game/clubs/manage.html", context)


def _members_matching(club: Club, text: str) -> list[int]:
    """Returns the ids of the members whose nickname or account's name holds the text, however it is typed."""
    if not (key := search_key(text)):
        return []
    rows = club.members.values_list("pk", "nickname", "player__search_key")
    return [pk for pk, nickname, account in rows if key in (account or "") or key in search_key(nickname)]


def _carry_out(form: ManageForm, club_id: int, owner: int | None) -> str:
    """Carries out the owner's action, and returns a message that says what was done."""
    name, member_id = form.cleaned_data["name"], form.cleaned_data["member"] or 0
    match form.cleaned_data["do"]:
        case "rename":
            owning.rename(club_id, owner, name)
            return _("The club has its new name.")
        case "close":
            owning.set_closed(club_id, owner, True)
            return _("The club is closed to newcomers.")
        case "open":
            owning.set_closed(club_id, owner, False)
            return _("The club is open to newcomers.")
        case "replace_invite":
            owning.replace_invite(club_id, owner)
            return _("The old invite and the old code no longer work. Members find the club under Clubs.")
        case "replace_embed_key":
            owning.replace_embed_key(club_id, owner)
            return _("The old snippet no longer shows the club. Paste a new one into your site.")
        case "rename_member":
            owning.rename_member(club_id, owner, member_id, name)
            return _("The member has their new name.")
        case "remove_member":
            owning.remove_member(club_id, owner, member_id)
            return _(
                "The member and their results are off the leaderboards. To undo that, open their name below."
            )
        case "return_code":
            code = owning.make_return_code(club_id, owner, member_id)
            return _(
                "Their return code is %(code)s. They type it on the Clubs page. "
                "It works once, within an hour."
            ) % {"code": code}
        case "stay_out":
            owning.set_owner_ranked(club_id, owner, False)
            return _("Your own results are now off the club's leaderboards.")
        case "take_part":
            owning.set_owner_ranked(club_id, owner, True)
            return _("Your own results are now on the club's leaderboards.")
        case "let_back":
            owning.let_back(club_id, owner, member_id)
            return _("They are back, with their results.")
        case "hand_over":
            owning.hand_over(club_id, owner, member_id)
            return _("The club has its new owner. You are still a member.")
        case "delete":
            owning.delete(club_id, owner)
            return _("The club is deleted.")
    raise Refusal("bad_message", gettext_lazy("Nothing was chosen."))
