"""Adds a guest's results to an account. Each counts once, for one account, however often it is sent."""

import datetime as dt
import hashlib
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from game.models import Attempt, CarriedRecord, CoachedDay, DailyDeal
from game.models.daily import Phase, phase_of
from game.refusal import Refusal
from game.services import coach_price, dailies, results
from game.services.guests import receipts
from game.services.players import calendar
from game.spare_time import paced
from game.times import from_epoch_ms

MOST_RECORDS = 500
MOST_DAYS = 3_000

Count = Annotated[int, msgspec.Meta(ge=0, le=100_000)]
Milliseconds = Annotated[int, msgspec.Meta(ge=0, le=4 * 10**12)]


class Tally(msgspec.Struct, rename="camel"):
    played: Count
    won: Count
    streak: Count
    best_streak: Count
    best_time_ms: Milliseconds | None

    def __post_init__(self) -> None:
        if not max(self.streak, self.best_streak) <= self.won <= self.played:
            raise ValueError("A tally has more wins than games")


class Day(msgspec.Struct, rename="camel"):
    state: Literal["tried", "late", "caught", "cleared"]
    best_time_ms: Milliseconds | None


class Record(msgspec.Struct, rename="camel"):
    """Results without a receipt, as static/js/records.js sums them up."""

    tallies: dict[Literal["1", "3"], Tally]
    days: dict[dt.date, Day]
    # Random tokens, which tell it from another browser's record that has the same figures.
    counted: Annotated[list[str], msgspec.Meta(max_length=100)]
    ended_at: Milliseconds = 0


def claim_receipts(player_id: int, texts: Sequence[str]) -> tuple[int, list[int]]:
    """Returns how many were added, and the places of those that this site did not sign."""
    found = {text: receipts.read(text) for text in paced(dict.fromkeys(texts))}
    games = {receipt.token: receipt for receipt in reversed(found.values()) if receipt}
    # In the order of play, since an account's first attempt at a deal is its first try.
    in_order = sorted(games.values(), key=lambda receipt: receipt.started_at)
    added = sum(_claim_receipt(player_id, receipt) for receipt in paced(in_order))
    return added, [place for place, text in enumerate(texts) if not found[text]]


def _claim_receipt(player_id: int, receipt: receipts.Receipt) -> bool:
    """Each game has a short transaction of its own, so that moves are committed in between."""
    same_game = Attempt.objects.filter(receipt_token=receipt.token)
    if same_game.exclude(player=None).exists():
        return False
    now, daily = timezone.now(), dailies.with_deal(receipt.deal)
    attempt = _attempt_of(receipt, player_id, daily, now)
    with transaction.atomic():
        if receipt.coached:
            coach_price.charge(player_id, daily, attempt.finished_at)
        if take_over(player_id, same_game):
            return True
        paid = CoachedDay.objects.filter(player=player_id, daily=daily, since__lte=receipt.ended_at())
        attempt.assisted |= paid.exists()
        Attempt.objects.bulk_create([attempt], ignore_conflicts=True)
        _rank(added := list(same_game.filter(player=player_id, claimed_at=now)))
    return bool(added)


def take_over(player_id: int, stored: QuerySet[Attempt]) -> list[Attempt]:
    """Gives the account those of these games that were stored for a guest's clubs.

    One that is still under way is dropped, and follows by its receipt when it ends.
    """
    unclaimed = stored.filter(player=None)
    unclaimed.filter(status=Attempt.Status.OPEN).delete()
    ids = list(unclaimed.values_list("pk", flat=True))
    taken = Attempt.objects.filter(pk__in=ids)
    paid = CoachedDay.objects.filter(
        player=player_id, daily=OuterRef("daily"), since__lte=OuterRef("finished_at")
    )
    taken.filter(Exists(paid)).update(assisted=True)
    taken.update(player=player_id, claimed_at=timezone.now())
    _rank(games := list(taken))
    return games


def _rank(claimed: list[Attempt]) -> None:
    results.update_leaderboards(
        [each for each in claimed if phase_of(each.started_at.date()) != Phase.CLOSED]
    )


def _attempt_of(
    receipt: receipts.Receipt, player_id: int, daily: DailyDeal | None, now: dt.datetime
) -> Attempt:
    started_at = from_epoch_ms(receipt.started_at)
    attempt = Attempt(
        player_id=player_id,
        deal=receipt.deal,
        passes=receipt.passes,
        daily=daily if daily and daily.date <= started_at.date() and receipt.passes == 3 else None,
        assisted=receipt.assisted,
        started_at=started_at,
        receipt_token=receipt.token,
        claimed_at=now,
    )
    results.judge(attempt, receipt.timed_log(), receipt.ended_at())
    return attempt


def claim_record(player_id: int, record: Record) -> bool:
    """False if some account has it already."""
    if CarriedRecord.objects.filter(player=player_id).count() >= MOST_RECORDS:
        raise Refusal("not_allowed", f"An account takes {MOST_RECORDS} records without a receipt at most.")
    first, today = calendar.first_day(), dailies.today()
    known = {(day.date, day.state, day.time_ms) for day in calendar.carried_days(player_id)}
    days = {
        date: day
        for date, day in paced(record.days.items())
        if first <= date <= today and (date, day.state, day.best_time_ms) not in known
    }
    if len(known) + len(days) > MOST_DAYS:
        raise Refusal("not_allowed", f"An account takes {MOST_DAYS:,} days without a receipt at most.")
    _, is_new = CarriedRecord.objects.get_or_create(
        key=hashlib.sha256(msgspec.json.encode(record)).hexdigest(),
        defaults={
            "player_id": player_id,
            "ended_at": min(from_epoch_ms(record.ended_at), timezone.now()),
            "tallies": {passes: msgspec.structs.asdict(tally) for passes, tally in record.tallies.items()},
            "days": {date.isoformat(): msgspec.structs.asdict(day) for date, day in days.items()},
        },
    )
    return is_new
