"""Finding a club or a guest by a typed code, starting a club's race, and leaving a club."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import codes, guests
from game.models import Club
from game.models.club import RETURN_CODE_LENGTH
from game.models.room import CODE_LENGTH
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs import members, races
from game.services.players import returning
from game.views.clubs.finding import in_club
from game.views.clubs.forms import CodeForm
from game.views.shared import earlier_guests
from game.views.shared.joining import address_of


@require_POST
@never_cache
def by_code(request: HttpRequest) -> HttpResponse:
    """Leads to the club that a typed code names, or to the membership that a return code restores."""
    form = CodeForm(request.POST)
    if form.is_valid():
        try:
            return _come_back(request, form) or _find_club(request, form)
        except Refusal as refusal:
            form.refuse(refusal, HTTPStatus.FORBIDDEN)
    return render(request, "game/clubs/code.html", {"code_form": form}, status=form.status)


def _find_club(request: HttpRequest, form: CodeForm) -> HttpResponse:
    code = codes.find(form.cleaned_data["code"], CODE_LENGTH)
    if club := throttle.guess(code, address_of(request), Club.objects.filter(code=code).first):
        return redirect("club", club.invite_key)
    raise returning.no_such_code()


def _come_back(request: HttpRequest, form: CodeForm) -> HttpResponse | None:
    """Asks whether the person is the code's member, and after a yes has the browser play as them."""
    code, secret = codes.find(form.cleaned_data["code"], RETURN_CODE_LENGTH), form.cleaned_data["secret"]
    member = throttle.guess(
        code, address_of(request), lambda: returning.find(code) or returning.member_returned_to(secret)
    )
    if not member:
        return None
    if request.user.is_authenticated:
        message = _(
            "A return code is for a guest, and %(name)s is signed in here. Sign out, and type it again."
        )
        raise Refusal("not_allowed", message, name=str(request.user))
    if not guests.is_secret(secret):
        context = {"member": member, "code": code, "secret": guests.new_secret()}
        return render(request, "game/clubs/returning.html", context | {"what_moves": returning.WHAT_MOVES})
    response = redirect("club", returning.use_code(code, secret).key)
    earlier_guests.switch_to(secret, request, response)
    return response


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
