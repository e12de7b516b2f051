"""Reads the ladder, which is the leaderboard of ratings, and one player's rating."""

import datetime as dt
from typing import Any, NamedTuple

from django.utils import timezone

from game.models import CupEntry, Rating, RoundEntry
from game.models.rating import PROVISIONAL_ROUNDS
from game.services.leaderboards.ranking import Ranking

ACTIVE_FOR = dt.timedelta(days=30)
HISTORY_SHOWN = 30


class Change(NamedTuple):
    rated_at: Any
    place: Any
    field_size: int
    rating_change: int
    rating: Any


def table() -> Ranking:
    """Returns the ladder. When scores are equal, the older account comes first."""
    listed = Rating.objects.filter(
        rounds__gte=PROVISIONAL_ROUNDS, raced_at__gte=timezone.now() - ACTIVE_FOR, player__is_active=True
    )
    return Ranking(listed, ["-score", "player_id"], rating="score", rounds="rounds")


def rating_of(player_id: int) -> Rating | None:
    return Rating.objects.filter(player=player_id, rounds__gt=0).first()


def history_of(player_id: int) -> list[Change]:
    """Returns the player's recent rating changes, the latest first."""
    races = RoundEntry.objects.filter(attempt__player=player_id).values_list(
        "rated_at", "place", "field_size", "rating_change", "rating"
    )
    cups = CupEntry.objects.filter(player=player_id).values_list(
        "rated_at", "rank", "cup__field_size", "rating_change", "rating"
    )
    latest = (rows.exclude(rated_at=None).order_by("-rated_at")[:HISTORY_SHOWN] for rows in (races, cups))
    return sorted((Change(*row) for rows in latest for row in rows), reverse=True)[:HISTORY_SHOWN]
