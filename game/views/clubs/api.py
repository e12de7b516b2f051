"""A club as JSON: its leaderboards for programs, and joining it from an embedded board."""

from typing import Annotated

import msgspec
from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts import codes, guests
from game.models import Club, Leaderboard, Member
from game.models.club import RETURN_CODE_LENGTH
from game.refusal import Refusal
from game.services import throttle
from game.services.attempts import intake
from game.services.clubs import club_links, members, upkeep
from game.services.daily import dailies
from game.services.leaderboards import clubs
from game.services.players import readers, returning
from game.views.clubs.finding import UNLISTED
from game.views.play.api import ANY_ORIGIN
from game.views.players.guests import private_link
from game.views.shared.joining import address_of
from game.views.shared.refusals import read_json, refused
from game.views.shared.serving import live_site, takes_body


@require_safe
@never_cache
async def standings(request: ASGIRequest, key: str, day: str) -> HttpResponse:
    try:
        link = await sync_to_async(lambda: club_links.find(key, guests.player_id_of(request)))()
        if (date := dailies.read_date(day)) > dailies.today():
            raise Refusal("no_such_deal", _("That day has not begun yet."))
        text = await live_site(request.scope).club_standings(link.club, date)
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)
    return HttpResponse(text, content_type="application/json", headers=ANY_ORIGIN | UNLISTED)


class ReaderRequest(msgspec.Struct):
    """What an embedded club's frame sends. static/js/solo/membership.js writes it."""

    secret: str = ""
    nickname: str | None = None  # To join. It may be a return code.
    spare_secret: str = ""  # It replaces `secret` if the reader turns out to be someone else.
    yes: bool = False  # Whether the reader has agreed to the last answer's question.
    receipts: Annotated[list[str], msgspec.Meta(max_length=50)] = []
    leave: bool = False


class NeedsConfirmation(Exception):
    """Raised when a request needs a yes first. Its arguments are the question's title and text."""


@csrf_exempt  # It reads no cookie, so another site gains nothing by posting here.
@require_POST
@takes_body(kilobytes=256)
def reader(request: HttpRequest, key: str) -> JsonResponse:
    """Joins or leaves the club if asked, and returns the embed user's name and result in it."""
    try:
        sent = read_json(request, ReaderRequest)
        club = club_links.find(key, None, "embed").club
        secret = _usable(sent.secret)
        if sent.nickname is not None and not readers.find(club, secret):
            secret = _join(club, secret, sent.nickname, sent, address_of(request))
        member = readers.find(club, secret)
        if member and sent.leave:
            members.leave(club.pk, member.player_id)
            member = None
        if member:
            upkeep.note_visit(club)
            intake.take_receipts(member.player_id, sent.receipts)
    except NeedsConfirmation as question:
        title, text = question.args
        return JsonResponse({"question": {"title": title, "text": text}}, headers=ANY_ORIGIN)
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)
    return JsonResponse(_answer(request, club, secret, member), headers=ANY_ORIGIN)


def _usable(secret: str) -> str:
    return secret if guests.is_secret(secret) else guests.new_secret()


def _join(club: Club, secret: str, typed: str, sent: ReaderRequest, address: str) -> str:
    """Joins by a nickname or a return code, and returns the secret that the reader now has."""
    spare = _usable(sent.spare_secret)
    if returning.looks_like_code(typed):
        code = codes.find(typed, RETURN_CODE_LENGTH)
        member = throttle.guess(
            code, address, lambda: returning.find(code, club.pk) or returning.member_returned_to(spare)
        )
        if not member:
            raise Refusal("no_such_club", _("That code does not work. Check it, or ask for a new one."))
        if not sent.yes:
            raise NeedsConfirmation(_("Are you %(name)s?") % {"name": member.name}, returning.WHAT_MOVES)
        returning.use_code(code, spare, club.pk)
        return spare
    other = readers.other_person(club, secret, typed)
    if other and not sent.yes:
        text = _(
            "%(name)s is the guest in this browser, and would need their private link to get back in. "
            "If that is you, join under that name."
        )
        raise NeedsConfirmation(_("Join as someone new?"), text % {"name": other})
    throttle.spend("join_embed", address)
    secret = secret if other is None else spare
    readers.join(club, secret, typed)
    return secret


def _answer(request: HttpRequest, club: Club, secret: str, member: Member | None) -> dict[str, object]:
    guest = guests.find(secret)
    if guest:
        guests.note_visit(guest)
    return {
        "secret": secret,
        "name": member and member.name,
        "link": guest and private_link(request, secret),
        "you": member and _own_rows(member),
        "streak_dates": returning.streak_dates(member.player_id) if member else [],
        "has_other_clubs": bool(guest and guest.memberships.exclude(club=club).exists()),
        "note": returning.MOVED if guest and not member and returning.has_moved(club, guest.pk) else "",
    }


def _own_rows(member: Member) -> dict[str, object] | None:
    """Returns any rows that the member has today, as the standings' `you` gives them, with the date."""
    today = dailies.today()
    own: dict[str, object] = {}
    if best := clubs.times(member.club_id, today, Leaderboard.BEST).row_of(member.player_id):
        own |= {"rank": best.rank, "time_ms": best.time_ms}
    if first := clubs.times(member.club_id, today, Leaderboard.FIRST).row_of(member.player_id):
        own["first"] = {"rank": first.rank, "time_ms": first.time_ms, "left": first.left}
    return own | {"date": today} if own else None
