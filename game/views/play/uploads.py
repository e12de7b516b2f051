"""`POST /play/claim`: a browser's outbox hands over the games that it kept."""

import datetime as dt
from typing import Annotated

import msgspec
from allauth.core import ratelimit
from django.contrib import messages
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext, gettext_lazy, ngettext
from django.views.decorators.http import require_POST

from accounts.guests import player_of
from game.refusal import Refusal
from game.services.attempts import intake
from game.services.coach import pricing
from game.services.daily import dailies
from game.services.players import carried
from game.views.players.guests import merge_browsers_guest
from game.views.shared.refusals import read_json, refused
from game.views.shared.serving import takes_body

BATCH = msgspec.Meta(max_length=200)


class Upload(msgspec.Struct):
    player: int  # the id of the player whom the page was made for
    receipts: Annotated[list[str], BATCH] = []
    records: Annotated[list[carried.Record], BATCH] = []
    games: Annotated[list[msgspec.Raw], BATCH] = []  # Each is read apart, so that a bad one stops no other.
    coached: Annotated[list[dt.date], msgspec.Meta(max_length=2)] = []  # days whose rank the visitor gave up
    guest: int | None = None  # the browser's guest, if the player has said that it is them
    last: bool = True  # whether this is the last batch of a visitor's games
    again: bool = False  # whether the player has been told before that these were refused


@require_POST
@takes_body(kilobytes=256)
def upload(request: HttpRequest) -> JsonResponse:
    try:
        sent, player = read_json(request, Upload), player_of(request)
        if not player or sent.player != player.pk:
            raise Refusal("wrong_owner", gettext_lazy("Sign in again to keep these games."))
        if not ratelimit.consume(request, action="claim", user=player):
            raise Refusal(
                "rate_limited", gettext_lazy("Too many games have been sent. Try again in a minute.")
            )
        is_merged = merge_browsers_guest(request, sent.guest)
        added, unsigned = intake.take_receipts(player.pk, sent.receipts)
        games = [intake.take_local_game(player.pk, game) for game in sent.games]
        added += games.count(True) + carried.take(player.pk, sent.records)
        for date in sent.coached:
            pricing.charge(player.pk, dailies.stored(date))
    except Refusal as refusal:
        return refused(refusal)
    if (unsound := len(unsigned) + games.count(None)) and not sent.again:
        warning = ngettext(
            "%(count)s result could not be verified.", "%(count)s results could not be verified.", unsound
        )
        messages.warning(request, warning % {"count": unsound})
    elif (added or is_merged) and sent.last:
        messages.success(request, gettext("The games from this browser are now yours."))
    return JsonResponse({"added": added, "refused": unsigned})
