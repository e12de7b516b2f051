"""Imports the totals that a browser keeps for games whose logs it no longer has."""

import datetime as dt
import hashlib
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from game.models import CarriedRecord
from game.refusal import Refusal
from game.services.daily import dailies
from game.services.players import calendar
from game.times import from_epoch_ms

# These limits are above what a browser of any release can store.
MOST_RECORDS = 2_500
MOST_DAYS = 5_000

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


class CarriedDay(msgspec.Struct, rename="camel"):
    state: Literal["tried", "late", "caught", "cleared"]
    best_time_ms: Milliseconds | None


class Record(msgspec.Struct, rename="camel"):
    """A browser's totals, as static/js/records.js sends them."""

    tallies: dict[Literal["1", "3"], Tally]
    days: dict[dt.date, CarriedDay]
    # Random tokens, which tell it from another browser's record that has the same figures.
    counted: Annotated[list[str], msgspec.Meta(max_length=100)]
    ended_at: Milliseconds = 0


def take(player_id: int, records: Sequence[Record]) -> int:
    """Stores the records and returns how many were new. Each counts once, for one player."""
    if not records:
        return 0
    held = len(calendar.carried_days(player_id)) + sum(len(record.days) for record in records)
    if (
        held > MOST_DAYS
        or CarriedRecord.objects.filter(player=player_id).count() + len(records) > MOST_RECORDS
    ):
        raise Refusal(
            "not_allowed", _("You already have as many games without their moves as the site can take.")
        )
    first, today, added = calendar.first_day(), dailies.today(), 0
    for record in records:
        fields = {
            "player_id": player_id,
            "ended_at": min(from_epoch_ms(record.ended_at), timezone.now()),
            "tallies": {passes: asdict(tally) for passes, tally in record.tallies.items()},
            "days": {str(date): asdict(day) for date, day in record.days.items() if first <= date <= today},
        }
        key = hashlib.sha256(msgspec.json.encode(record)).hexdigest()
        added += CarriedRecord.objects.get_or_create(key=key, defaults=fields)[1]
    return added
