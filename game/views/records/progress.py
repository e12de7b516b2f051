"""The panel at the top of a player's stats. The page asks for it, since it waits for the solver."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from asgiref.sync import sync_to_async
from django.http import HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts.guests import player_id_of
from game.refusal import Refusal
from game.services import solving
from game.services.attempts import receipts
from game.services.players import progress
from game.views.shared.refusals import read_json, refused
from game.views.shared.serving import queued, takes_body

MOST_GAMES = 7 * progress.WEEKS + progress.LOSSES_JUDGED


class Kept(msgspec.Struct):
    receipt: str
    is_won: bool  # Taken on trust, since only its sender sees the answer.


class Record(msgspec.Struct):
    """A visitor's first tries and latest losses. A player sends none."""

    games: Annotated[list[Kept], msgspec.Meta(max_length=MOST_GAMES)] = []


def weekly_context(first_games: list[progress.Played]) -> dict[str, Any]:
    weeks = progress.weeks_in(first_games)
    has_something_to_say = sum(week.tried for week in weeks) > 1
    return {"weeks": weeks if has_something_to_say else [], "comparison": progress.compare(weeks)}


@csrf_exempt  # It changes nothing, and no other site can read its answer.
@require_POST
@never_cache
@queued("solver")
@takes_body(kilobytes=128)
async def panel(request: HttpRequest) -> JsonResponse:
    try:
        context, losses = await sync_to_async(_read)(request)
    except Refusal as refusal:
        return refused(refusal)
    # The weeks are worth showing even while the solver is too busy to name the mistake.
    with suppress(Refusal):
        context["mistake"] = await progress.commonest_mistake(losses)
    return JsonResponse({"html": render_to_string("game/records/progress.html", context)})


def _read(request: HttpRequest) -> tuple[dict[str, Any], tuple[tuple[int, str], ...]]:
    record = read_json(request, Record)
    if player_id := player_id_of(request):
        first_games, losses = progress.first_games_of(player_id), progress.losses_of(player_id)
    else:
        first_games = losses = [
            progress.from_receipt(receipt, is_won=kept.is_won)
            for kept in record.games
            if (receipt := receipts.read(kept.receipt))
        ]
    found = weekly_context(first_games), progress.losses_to_judge(losses)
    solving.release_connection()
    return found
