"""Who is on the ladder, and one player's rating."""

import datetime as dt
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from game.models import Rating, RoundEntry
from game.models.rating import PROVISIONAL_ROUNDS
from game.services.leaderboards.ranking import Ranking

ACTIVE_FOR = dt.timedelta(days=30)
HISTORY_SHOWN = 30


class Row(NamedTuple):
    rank: int
    player_id: int
    name: str
    score: int
    rounds: int


def table() -> Ranking[Row]:
    """Of equal scores, the older account comes first."""
    listed = Rating.objects.filter(
        rounds__gte=PROVISIONAL_ROUNDS, raced_at__gte=timezone.now() - ACTIVE_FOR, player__is_active=True
    )
    return Ranking(listed, ["-score"], Row, "player_id", "player__username", "score", "rounds")


def rating_of(player_id: int) -> Rating | None:
    return Rating.objects.filter(player=player_id, rounds__gt=0).first()


def history_of(player_id: int) -> QuerySet[RoundEntry]:
    """The latest first."""
    rated = RoundEntry.objects.filter(attempt__player=player_id, rated_at__isnull=False)
    return rated.order_by("-rated_at")[:HISTORY_SHOWN]
