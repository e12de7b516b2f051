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

from accounts import guests
from game.models import Leaderboard
from game.refusal import Refusal
from game.services import dailies, intake, throttle
from game.services.clubs import doors, members, returning, upkeep
from game.services.leaderboards import clubs
from game.views.api import ANY_ORIGIN
from game.views.clubs.doors import UNLISTED
from game.views.guests import private_link
from game.views.joining import address_of
from game.views.refusals import read_json, refused
from game.views.serving import live_site, takes_body


@require_safe
@never_cache
async def standings(request: ASGIRequest, key: str, day: str) -> HttpResponse:
    try:
        door = await sync_to_async(lambda: doors.find(key, guests.player_id_of(request)))()
        if (date := dailies.read_date(day)) > dailies.today():
            raise Refusal("no_such_deal", _("That day has not begun yet."))
        text = await live_site(request.scope).club_standings(door.club, date)
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)
    return HttpResponse(text, content_type="application/json", headers=ANY_ORIGIN | UNLISTED)


class Reader(msgspec.Struct):
    secret: str = ""
    nickname: str | None = None  # to join
    receipts: Annotated[list[str], msgspec.Meta(max_length=50)] = []
    leave: bool = False


@csrf_exempt  # It reads no cookie, so another site gains nothing by posting here.
@require_POST
@takes_body(kilobytes=256)
def reader(request: HttpRequest, key: str) -> JsonResponse:
    """Joins or leaves the club if asked, and returns the embed user's name and result in it."""
    try:
        wish = read_json(request, Reader)
        secret = wish.secret if guests.is_secret(wish.secret) else guests.new_secret()
        club = doors.find(key, None, "embed").club
        if wish.nickname is not None:
            throttle.spend("join_embed", address_of(request))
            if returned := returning.use_code(wish.nickname, club.pk):
                secret = returned
            else:
                with guests.enrolling(secret) as newcomer:
                    members.join(club.pk, newcomer, wish.nickname, by_embed=True)
        guest = guests.find(secret)
        if guest and wish.leave:
            members.leave(club.pk, guest.pk)
        if member := guest and members.membership_in(club, guest.pk):
            guests.note_visit(member.player)
            upkeep.note_visit(club)
            intake.take_receipts(member.player_id, wish.receipts)
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)
    link = guest and private_link(request, secret)
    row = member and clubs.times(club.pk, dailies.today(), Leaderboard.BEST).row_of(member.pk)
    own = row and {"rank": row.rank, "time_ms": row.time_ms}
    answer = {"secret": secret, "name": member and member.name, "link": link, "you": own}
    return JsonResponse(answer, headers=ANY_ORIGIN)
