"""One of the player's own earlier wins, for static/js/solo/earlier-win.js to show and share again."""

from dataclasses import asdict
from typing import Annotated

import msgspec
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts.guests import player_id_of
from game.models import Attempt
from game.refusal import Refusal
from game.services import attempts, dailies, intake, receipts, results
from game.services.players import wins
from game.services.rivals import challenges, ghosts
from game.times import epoch_ms
from game.views.refusals import read_json, refused
from game.views.serving import takes_body


class Wanted(msgspec.Struct):
    """Says which win to open. With no field set, it is the player's latest."""

    attempt: Annotated[int, msgspec.Meta(ge=0, le=2**62)] | None = None
    day: str | None = None  # The best win at that daily.
    receipt: str | None = None  # The receipt for a visitor's win.


@csrf_exempt  # It changes nothing, and no other site can read its answer.
@require_POST
@never_cache
@takes_body(kilobytes=32)
def earlier_win(request: HttpRequest) -> JsonResponse:
    try:
        wanted = read_json(request, Wanted)
        win = _signed(wanted.receipt) if wanted.receipt else _stored(player_id_of(request), wanted)
        if not win or win.status != Attempt.Status.WON or attempts.is_secret(win):
            raise Refusal("no_such_deal", _("The moves of that win were not kept, so it cannot be opened."))
    except Refusal as refusal:
        return refused(refusal)

    standing = wins.standing_of(win, has_account=bool(win.pk) and request.user.is_authenticated)
    result = {"time_ms": win.time_ms, "moves": win.moves, "ranked": not standing.unranked, **asdict(standing)}
    if win.trust != Attempt.Trust.LOCAL:
        progress, sender = ghosts.progress_of(win)[1:], win.player_id if win.pk else None
        result["challenge"] = challenges.issue(win.deal, win.passes, progress, sender, assisted=win.assisted)
    if entry := getattr(win, "round_entry", None):
        result["place"] = [entry.place, entry.field_size]
    game = {
        "deal": win.deal,
        "daily": win.daily_id,
        "passes": win.passes,
        "assisted": win.assisted,
        "log": win.log.split(),
        "times": win.times,
        "startedAt": epoch_ms(win.started_at),
    }
    return JsonResponse({"game": game, "result": result})


def _stored(player_id: int | None, wanted: Wanted) -> Attempt | None:
    own = Attempt.objects.filter(player=player_id, status=Attempt.Status.WON)
    if wanted.attempt:
        return own.filter(pk=wanted.attempt).first()
    if wanted.day:
        at_daily = own.filter(daily=dailies.read_date(wanted.day))
        return at_daily.order_by("-on_the_day", "assisted", "-reach", "time_ms").first()
    return own.order_by("finished_at").last()


def _signed(text: str) -> Attempt | None:
    if not (receipt := receipts.read(text)):
        return None
    attempt = intake.attempt_in(receipt)
    attempt.daily = intake.daily_of(attempt)
    results.judge(attempt, receipt.timed_log(), receipt.ended_at())
    return attempt
