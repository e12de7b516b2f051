"""A club as JSON: its tables for programs, and joining it from an embedded board."""

from typing import Annotated

import msgspec
from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from game.refusal import Refusal
from game.services import dailies, throttle
from game.services.clubs import doors, guest_games, members, upkeep
from game.services.visitors import Visitor, is_secret
from game.views.api import ANY_ORIGIN
from game.views.clubs.doors import UNLISTED
from game.views.clubs.pages import MOST_RECEIPTS
from game.views.refusals import read_json, refused
from game.views.serving import live_site, takes_body
from game.views.visitors import address_of, new_secret, visitor_of


@require_safe
@never_cache
async def standings(request: ASGIRequest, key: str, day: str) -> HttpResponse:
    try:
        door = await sync_to_async(lambda: doors.find(key, visitor_of(request)))()
        if (date := dailies.read_date(day)) > dailies.today():
            raise Refusal("no_such_deal", "That day has not begun yet.")
        text = await live_site(request.scope).club_standings(door.club, date)
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)
    return HttpResponse(text, content_type="application/json", headers=ANY_ORIGIN | UNLISTED)


class Reader(msgspec.Struct):
    secret: str = ""
    nickname: str | None = None  # to join
    receipts: Annotated[list[str], msgspec.Meta(max_length=MOST_RECEIPTS)] = []
    leave: bool = False


@csrf_exempt  # It reads no cookie, so another site gains nothing by posting here.
@require_POST
@takes_body(kilobytes=256)
def reader(request: HttpRequest, key: str) -> JsonResponse:
    """Joins or leaves if asked, and says who the reader is in this club."""
    try:
        wish = read_json(request, Reader)
        secret = wish.secret if is_secret(wish.secret) else new_secret()
        visitor = Visitor.of(None, secret)
        club = doors.find(key, visitor, "embed").club
        if wish.leave:
            members.leave(club.pk, visitor)
        elif wish.nickname is not None:
            throttle.spend("join_embed", address_of(request))
            members.join(club.pk, visitor, wish.nickname)
        if member := members.place_in(club, visitor):
            upkeep.note_visit(member)
            guest_games.bring(visitor.guest_key, wish.receipts)
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)
    return JsonResponse({"secret": secret, "name": member and member.name}, headers=ANY_ORIGIN)
