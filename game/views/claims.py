"""`POST /play/claim`: a signed-in browser hands over the results that it kept, as a guest or offline."""

import datetime as dt
from typing import Annotated

import msgspec
from allauth.core import ratelimit
from django.contrib import messages
from django.http import HttpRequest, JsonResponse
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from game.refusal import Refusal
from game.services import coach_price, dailies
from game.services.guests import claims
from game.services.players import local_games
from game.spare_time import paced
from game.views.refusals import read_json, refused
from game.views.serving import takes_body

BATCH = 200


class Claim(msgspec.Struct):
    player: int  # whom the page asked
    receipts: Annotated[list[str], msgspec.Meta(max_length=BATCH)] = []
    records: Annotated[list[claims.Record], msgspec.Meta(max_length=BATCH)] = []
    coached: Annotated[list[dt.date], msgspec.Meta(max_length=2)] = []  # days whose rank the guest gave up
    games: Annotated[list[msgspec.Raw], msgspec.Meta(max_length=BATCH)] = []  # One bad one stops no other.
    last: bool = True  # whether no batch follows
    again: bool = False  # whether the player has been told before that these were refused


@require_POST
@takes_body(kilobytes=256)
def claim(request: HttpRequest) -> JsonResponse:
    try:
        wanted = _read(request)
        added, unsigned = claims.claim_receipts(wanted.player, wanted.receipts)
        added += sum(claims.claim_record(wanted.player, record) for record in paced(wanted.records))
        for date in wanted.coached:
            coach_price.charge(wanted.player, dailies.stored(date))
    except Refusal as refusal:
        return refused(refusal)
    unsound = len(unsigned) + sum(not local_games.take(wanted.player, game) for game in paced(wanted.games))
    if unsound and not wanted.again:
        messages.warning(request, f"{unsound} result{pluralize(unsound)} could not be verified.")
    elif added and wanted.last:
        messages.success(request, "Your guest games are now yours.")
    return JsonResponse({"added": added, "refused": unsigned})


def _read(request: HttpRequest) -> Claim:
    wanted = read_json(request, Claim)
    if wanted.player != request.user.pk:
        raise Refusal("wrong_owner", "Sign in again to keep these games.")
    if not ratelimit.consume(request, action="claim"):
        raise Refusal("rate_limited", "Too many claims. Try again in a minute.")
    return wanted
