"""Finding a club or a guest by a typed code, starting a club's race, and leaving a club."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts import codes
from game.models import Club
from game.models.room import CODE_LENGTH
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs import members, races, returning
from game.views.clubs.doors import in_club
from game.views.joining import address_of
from game.views.refusals import status_of

NO_SUCH_CODE = _(
    "That code does not work. A club's code has six letters and digits. "
    "A return code has eight, and works once, within an hour."
)


@require_POST
def by_code(request: HttpRequest) -> HttpResponse:
    """Redirects to the club or guest that a typed code names. Wrong guesses are limited, as for rooms."""
    typed, address = request.POST.get("code", ""), address_of(request)
    try:
        throttle.spend("wrong_code", address, dry_run=True)
        if secret := returning.use_code(typed):
            return redirect("guest_link", secret)
        if club := Club.objects.filter(code=codes.find(typed, CODE_LENGTH)).first():
            return redirect("club", club.invite_key)
        throttle.spend("wrong_code", address)
        raise Refusal("no_such_club", NO_SUCH_CODE)
    except Refusal as refusal:
        return render(request, "game/clubs/code.html", {"code_problem": refusal}, status=status_of(refusal))


@require_POST
@in_club
def race(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    if not (member := members.membership_in(club, player_id)):
        raise Refusal("not_allowed", _("Join the club first, and then race."))
    if not races.room_of(club):
        throttle.spend("new_room", address_of(request))
    return redirect("room", races.join(member).room.invite_key)


@require_POST
@in_club
def leave(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    members.leave(club.pk, player_id)
    messages.success(request, _("You have left %(club)s.") % {"club": club.name})
    return redirect("clubs")
