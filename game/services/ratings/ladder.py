"""Who is on the ladder, and one player's rating."""

import datetime as dt
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from game.models import Rating, RoundEntry
from game.models.rating import PROVISIONAL_ROUNDS

ACTIVE_FOR = dt.timedelta(days=30)
HISTORY_SHOWN = 30


class Row(NamedTuple):
    rank: int
    player_id: int
    name: str
    score: int
    rounds: int


class Ladder:
    """Sliced like a list. Of equal scores, the older account comes first."""

    def __init__(self) -> None:
        self._listed = Rating.objects.filter(
            rounds__gte=PROVISIONAL_ROUNDS, raced_at__gte=timezone.now() - ACTIVE_FOR, player__is_active=True
        ).order_by("-score", "player")

    def __len__(self) -> int:
        return self._listed.count()

    def __getitem__(self, places: slice) -> list[Row]:
        return [Row(rank, *row) for rank, row in enumerate(self._rows()[places], (places.start or 0) + 1)]

    def row_of(self, player_id: int) -> Row | None:
        if not (row := self._rows().filter(player=player_id).first()):
            return None
        ahead = self._listed.filter(Q(score__gt=row[2]) | Q(score=row[2], player__lt=player_id))
        return Row(ahead.count() + 1, *row)

    def _rows(self) -> QuerySet[Rating, Any]:
        return self._listed.values_list("player", "player__username", "score", "rounds")


def rating_of(player_id: int) -> Rating | None:
    return Rating.objects.filter(player=player_id, rounds__gt=0).first()


def history_of(player_id: int) -> QuerySet[RoundEntry]:
    """The latest first."""
    rated = RoundEntry.objects.filter(attempt__player=player_id, rated_at__isnull=False)
    return rated.order_by("-rated_at")[:HISTORY_SHOWN]
