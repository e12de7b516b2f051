"""`POST /play/carried`: says what an embed's receipts hold, for static/js/carried.js to ask about."""

from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game.refusal import Refusal
from game.services.attempts import intake, receipts
from game.views.shared.refusals import read_json, refused
from game.views.shared.serving import takes_body

DAMAGED = _("This link is damaged, so it has brought no game. Press “Keep this time” again where you played.")


class Carried(msgspec.Struct):
    receipts: Annotated[list[str], msgspec.Meta(max_length=100)]


@csrf_exempt  # It stores nothing, and reads no cookie.
@require_POST
@takes_body(kilobytes=256)
def describe(request: HttpRequest) -> JsonResponse:
    try:
        games = [_game_in(text) for text in dict.fromkeys(read_json(request, Carried).receipts)]
    except Refusal:
        return refused(Refusal("bad_message", DAMAGED))
    return JsonResponse({"games": sorted(games, key=lambda game: game["startedAt"])})


def _game_in(text: str) -> dict[str, Any]:
    if not (receipt := receipts.read(text)):
        raise Refusal("bad_message", DAMAGED)
    game = intake.judged(receipt)
    return {
        "receipt": text,
        "token": receipt.token,
        "deal": game.deal,
        "daily": game.daily_id,
        "passes": game.passes,
        "assisted": game.assisted,
        "coached": receipt.coached,
        "log": game.log.split(),
        "times": game.times,
        "startedAt": receipt.started_at,
        "timeMs": game.time_ms,
        "left": game.left,
    }
