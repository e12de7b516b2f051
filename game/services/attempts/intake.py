"""Takes in games that were not stored live: those with a receipt, and those that a browser timed."""

import datetime as dt
import hashlib
from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, Literal

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from game.engine import LAST_DEAL, IllegalMove, UnreadableMove
from game.models import Attempt, DailyDeal, Reach
from game.models.attempt import MAX_LOG, TimedLog
from game.models.daily import Phase, phase_of
from game.services.attempts import receipts, results
from game.services.coach import pricing
from game.services.daily import dailies
from game.times import MILLISECOND, epoch_ms, from_epoch_ms

OLDEST = dt.timedelta(days=366)
LONGEST_MS = 30 * 24 * 60 * 60 * 1000


class LocalGame(msgspec.Struct, rename="camel"):
    """A local game, as static/js/outbox.js sends it.

    The engine checks its log, but its times cannot be checked.
    """

    token: Annotated[str, msgspec.Meta(max_length=64)]
    deal: Annotated[int, msgspec.Meta(ge=0, le=LAST_DEAL)]
    passes: Literal[1, 3]
    started_at: int
    log: Annotated[list[str], msgspec.Meta(max_length=MAX_LOG)]
    times: list[int]
    assisted: bool = False
    continues: Annotated[int, msgspec.Meta(ge=0, le=2**62)] | None = None  # The attempt that it began as.


def take_receipts(player_id: int, texts: Sequence[str]) -> tuple[int, list[int]]:
    """Imports receipts, and returns the number added and the indexes of any that this site did not sign."""
    found = {text: receipts.read(text) for text in dict.fromkeys(texts)}
    added = 0
    # In the order of play, since the coach's price passes from one game to the later ones.
    for receipt in sorted(filter(None, found.values()), key=lambda receipt: receipt.started_at):
        attempt = attempt_in(receipt)
        attempt.player_id = player_id
        if phase_of(attempt.started_at.date()) == Phase.CLOSED:
            attempt.reach = Reach.NONE
        added += take_in(attempt, receipt.timed_log(), receipt.ended_at(), coached=receipt.coached)
    return added, [place for place, text in enumerate(texts) if not found[text]]


def attempt_in(receipt: receipts.Receipt) -> Attempt:
    """Builds an unsaved attempt from the receipt. It has no result or player yet."""
    attempt = Attempt(trust=Attempt.Trust.RECEIPT, receipt_token=receipt.token)
    attempt.deal, attempt.passes, attempt.assisted = receipt.deal, receipt.passes, receipt.assisted
    attempt.started_at = from_epoch_ms(receipt.started_at)
    return attempt


def judged(receipt: receipts.Receipt) -> Attempt:
    """Returns the receipt's game with its daily and its result, and stores nothing."""
    attempt = attempt_in(receipt)
    attempt.daily = daily_of(attempt)
    results.judge(attempt, receipt.timed_log(), receipt.ended_at())
    return attempt


def daily_of(attempt: Attempt) -> DailyDeal | None:
    daily = dailies.with_deal(attempt.deal)
    return daily if daily and daily.date <= attempt.started_at.date() and attempt.passes == 3 else None


def take_local_game(player_id: int, sent: msgspec.Raw) -> bool | None:
    """Imports a local game, and returns whether it was added, or None if it is not a legal game."""
    try:
        game, now = msgspec.json.decode(sent, type=LocalGame), timezone.now()
        times = list(accumulate((min(max(at_ms, 0), LONGEST_MS) for at_ms in game.times), max))
        timed_log = list(zip(game.log, times, strict=True))
        if not (timed_log or game.continues):  # With no move, it only ends the attempt that it began as.
            return None
        last_ms = max(times, default=0)
        attempt = Attempt(player_id=player_id, trust=Attempt.Trust.LOCAL, reach=Reach.NONE)
        attempt.deal, attempt.passes, attempt.assisted = game.deal, game.passes, game.assisted
        attempt.receipt_token = hashlib.sha256(f"{player_id} {game.token}".encode()).hexdigest()[:32]
        # A device's clock may be wrong, so the start time is clamped.
        started_ms = min(max(game.started_at, epoch_ms(now - OLDEST)), epoch_ms(now) - last_ms)
        attempt.started_at = from_epoch_ms(started_ms)
        return take_in(
            attempt, timed_log, attempt.started_at + last_ms * MILLISECOND, continues=game.continues
        )
    except (msgspec.ValidationError, IllegalMove, UnreadableMove, ValueError):
        return None


def take_in(
    attempt: Attempt,
    timed_log: TimedLog,
    ended_at: dt.datetime,
    *,
    coached: bool = False,
    continues: int | None = None,
) -> bool:
    """Judges, saves and ranks a game, unless it is a repeat. Returns whether it was added."""
    same_token = Q(receipt_token=attempt.receipt_token)
    if Attempt.objects.filter(same_token).exclude(status=Attempt.Status.OPEN).exists():
        return False
    daily = dailies.with_deal(attempt.deal)
    attempt.daily, attempt.claimed_at = daily_of(attempt), timezone.now()
    results.judge(attempt, timed_log, ended_at)  # Before the transaction, since it may take long.
    if attempt.trust == Attempt.Trust.LOCAL:
        attempt.review = Attempt.Review.CLEAR  # It cannot rank, so staff need not look at it.
    own = Attempt.objects.filter(
        player=attempt.player_id, mode="solo", deal=attempt.deal, passes=attempt.passes
    )
    try:
        with transaction.atomic():
            attempt.reach = min(attempt.reach, results.reach_of(attempt.player_id))
            if begun := own.select_for_update().filter(same_token | Q(pk=continues)).first():
                # On a daily's deal the stored loss may be a first try, so only a win replaces it.
                if begun.status == Attempt.Status.WON or (daily and not begun.is_open and attempt.left):
                    return False
                attempt.pk, attempt.started_at, attempt.reach = begun.pk, begun.started_at, begun.reach
                attempt.assisted |= begun.assisted
            if coached:
                pricing.charge(attempt.player_id, daily, attempt.finished_at)
            attempt.assisted |= bool(daily and pricing.has_paid(attempt.player_id, daily.date, by=ended_at))
            attempt.save()
            results.record([attempt])
    except IntegrityError:  # Another request has just added it.
        return False
    return True
