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
from game.times import from_epoch_ms

MOST_RECORDS = 500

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
    counted: list[str]  # random tokens, which tell it from another browser's that has the same figures
    ended_at: Milliseconds = 0


def claim_receipts(player_id: int, texts: Sequence[str]) -> tuple[int, list[int]]:
    """How many were added, and the places of those that this site did not sign."""
    now, found = timezone.now(), [receipts.read(text) for text in texts]
    # In the order of play, since an account's first attempt at a deal is its first try.
    sound = sorted(filter(None, found), key=lambda receipt: receipt.started_at)
    drawn = {daily.deal: daily for daily in DailyDeal.objects.filter(deal__in={each.deal for each in sound})}
    attempts = [_attempt_of(receipt, player_id, drawn.get(receipt.deal), now) for receipt in sound]
    with transaction.atomic():
        _charge_for_coaching(player_id, list(zip(sound, attempts, strict=True)), drawn)
        same_games = Attempt.objects.filter(receipt_token__in=[receipt.token for receipt in sound])
        taken = take_over(player_id, same_games)
        Attempt.objects.bulk_create(attempts, ignore_conflicts=True)
        added = list(same_games.filter(player=player_id, claimed_at=now, guest_key=""))
        _rank(added)
    return len(added) + len(taken), [place for place, receipt in enumerate(found) if not receipt]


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


def _charge_for_coaching(
    player_id: int, games: list[tuple[receipts.Receipt, Attempt]], drawn: dict[int, DailyDeal]
) -> None:
    """The coach's price passes from the guest's games to the account's, and the other way."""
    paid = CoachedDay.objects.filter(player=player_id, daily__in=drawn.values())
    since = dict(paid.values_list("daily__deal", "since"))
    cleared: set[int] = set()
    for receipt, attempt in games:
        assert attempt.finished_at
        is_at_stake = phase_of(attempt.started_at.date()) != Phase.CLOSED
        if receipt.coached and is_at_stake and receipt.deal not in cleared | since.keys():
            coach_price.charge(player_id, drawn.get(receipt.deal), attempt.finished_at)
            since = dict(paid.values_list("daily__deal", "since"))
        attempt.assisted |= receipt.deal in since and since[receipt.deal] <= attempt.finished_at
        if attempt.status == Attempt.Status.WON and not attempt.assisted:
            cleared.add(receipt.deal)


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
    days = {date: day for date, day in record.days.items() if date <= dailies.today()}
    _, is_new = CarriedRecord.objects.get_or_create(
        key=hashlib.sha256(msgspec.json.encode(record)).hexdigest(),
        defaults={
            "player_id": player_id,
            "ended_at": from_epoch_ms(record.ended_at),
            "tallies": {passes: msgspec.structs.asdict(tally) for passes, tally in record.tallies.items()},
            "days": {date.isoformat(): msgspec.structs.asdict(day) for date, day in days.items()},
        },
    )
    return is_new
