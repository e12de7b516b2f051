"""Practice games that a browser refereed. The engine checks the log, and nothing can check the time."""

import datetime as dt
import hashlib
from itertools import accumulate
from typing import Annotated, Literal

import msgspec
from django.db import transaction
from django.utils import timezone

from game.engine import LAST_DEAL, IllegalMove, UnreadableMove
from game.models import Attempt, DailyDeal
from game.models.attempt import MAX_LOG
from game.services import results
from game.times import MILLISECOND, epoch_ms, from_epoch_ms

OLDEST = dt.timedelta(days=366)
LONGEST_MS = 30 * 24 * 60 * 60 * 1000


class LocalGame(msgspec.Struct, rename="camel"):
    """As static/js/offline/outbox.js keeps it."""

    token: Annotated[str, msgspec.Meta(max_length=64)]
    deal: Annotated[int, msgspec.Meta(ge=0, le=LAST_DEAL)]
    passes: Literal[1, 3]
    started_at: int
    log: Annotated[list[str], msgspec.Meta(min_length=1, max_length=MAX_LOG)]
    times: list[int]
    assisted: bool = False
    continues: Annotated[int, msgspec.Meta(ge=0, le=2**62)] | None = None  # The attempt that it began as.


def take(player_id: int, sent: msgspec.Raw) -> bool:
    """False for what is no legal game. One that is sent again counts once."""
    try:
        game = msgspec.json.decode(sent, type=LocalGame)
        attempt = _attempt_of(player_id, game)
    except (msgspec.ValidationError, IllegalMove, UnreadableMove, ValueError):
        return False
    with transaction.atomic():
        if _gives_way(player_id, game):
            Attempt.objects.bulk_create([attempt], ignore_conflicts=True)
    return True


def _attempt_of(player_id: int, game: LocalGame) -> Attempt:
    now = timezone.now()
    times = list(accumulate((min(max(at_ms, 0), LONGEST_MS) for at_ms in game.times), max))
    timed_log = list(zip(game.log, times, strict=True))
    # A device's clock may be anywhere.
    started_at = from_epoch_ms(min(max(game.started_at, epoch_ms(now - OLDEST)), epoch_ms(now) - times[-1]))
    attempt = Attempt(
        player_id=player_id,
        mode=Attempt.Mode.LOCAL,
        deal=game.deal,
        passes=game.passes,
        assisted=game.assisted,
        started_at=started_at,
        receipt_token=hashlib.sha256(f"{player_id} {game.token}".encode()).hexdigest()[:32],
    )
    results.judge(attempt, timed_log, started_at + times[-1] * MILLISECOND)
    attempt.review = Attempt.Review.CLEAR  # It cannot rank, so staff need not look at it.
    return attempt


def _gives_way(player_id: int, game: LocalGame) -> bool:
    """Removes the server's unfinished copy of the game. False if that copy has to stand instead."""
    own = Attempt.objects.filter(player=player_id, mode=Attempt.Mode.SOLO, deal=game.deal, passes=game.passes)
    begun = own.select_for_update().filter(pk=game.continues).first() if game.continues else None
    if not begun:
        return True
    # Any game at a daily's cards may be a first try.
    if begun.status == Attempt.Status.WON or DailyDeal.objects.filter(deal=game.deal).exists():
        return False
    begun.delete()
    return True
