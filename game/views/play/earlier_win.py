"""One of the player's own earlier results, for static/js/solo/earlier-win.js to show and share again."""

from typing import Annotated

import msgspec
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts import guests
from accounts.guests import player_id_of
from game.models import Attempt
from game.refusal import Refusal
from game.services.attempts import attempts, intake, receipts
from game.services.daily import dailies, proof
from game.services.players import outcomes
from game.services.rivals import challenges, ghosts
from game.times import epoch_ms
from game.views.play.api import ANY_ORIGIN
from game.views.shared.refusals import read_json, refused
from game.views.shared.serving import takes_body


class Wanted(msgspec.Struct):
    """Says which game to open. With no field set, it is the player's latest win."""

    attempt: Annotated[int, msgspec.Meta(ge=0, le=2**62)] | None = None
    day: str | None = None  # The best win at that daily, or else the first try.
    member: str | None = None  # The secret of an embedded club's reader, who has no cookie.
    receipt: str | None = None  # The receipt for a visitor's game.
    # The receipts for that visitor's first and best games at the deal, which decide their places.
    others: Annotated[list[str], msgspec.Meta(max_length=2)] = []


@csrf_exempt  # It changes nothing, and no other site can read an answer that a cookie was sent for.
@require_POST
@never_cache
@takes_body(kilobytes=64)
def earlier_win(request: HttpRequest) -> JsonResponse:
    try:
        wanted = read_json(request, Wanted)
        game = _signed(wanted.receipt) if wanted.receipt else _stored(_asker(request, wanted), wanted)
        if not game or attempts.is_secret(game):
            raise Refusal("no_such_deal", _("The moves of that game were not kept, so it cannot be opened."))
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)

    if game.pk:
        result = outcomes.of_attempt(game.player_id, game.deal, game.pk, is_guest=request.user.is_anonymous)
    else:
        others = [other for other in map(_signed, wanted.others) if other and other.deal == game.deal]
        result = outcomes.of_game(game, sorted([game, *others], key=lambda each: each.started_at), None)
    if game.status == Attempt.Status.WON and game.trust != Attempt.Trust.LOCAL:
        progress, sender = ghosts.progress_of(game)[1:], game.player_id if game.pk else None
        result["challenge"] = challenges.issue(
            game.deal, game.passes, progress, sender, assisted=game.assisted
        )
    if entry := getattr(game, "round_entry", None):
        result["place"] = [entry.place, entry.field_size]
    played = {
        "id": game.pk,
        "deal": game.deal,
        "daily": game.daily_id,
        "passes": game.passes,
        "assisted": game.assisted,
        "log": game.log.split(),
        "times": game.times,
        "startedAt": epoch_ms(game.started_at),
    }
    answer = {"game": played, "result": msgspec.to_builtins(result) | {"status": game.status}}
    return JsonResponse(answer, headers=ANY_ORIGIN)


def _asker(request: HttpRequest, wanted: Wanted) -> int | None:
    if wanted.member is None:
        return player_id_of(request)
    guest = guests.find(wanted.member)
    return guest.pk if guest else None


def _stored(player_id: int | None, wanted: Wanted) -> Attempt | None:
    ended = Attempt.objects.filter(player=player_id).exclude(status=Attempt.Status.OPEN)
    wins = ended.filter(status=Attempt.Status.WON)
    if wanted.attempt:
        return ended.filter(pk=wanted.attempt).first()
    if wanted.day:
        date = dailies.read_date(wanted.day)
        best = wins.filter(daily=date).order_by("-on_the_day", "assisted", "-reach", "time_ms").first()
        return best or ended.filter(daily=date).order_by("started_at").first()
    return wins.order_by("finished_at").last()


def _signed(text: str) -> Attempt | None:
    if not (receipt := receipts.read(text)):
        return None
    attempt = intake.judged(receipt)
    attempt.unproven = proof.unproven(attempt, None)
    return attempt
