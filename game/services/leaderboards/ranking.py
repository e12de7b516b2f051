"""A leaderboard's row, and the ranking of any leaderboard that is one queryset."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from game.models.leaderboard import cards_left_in, time_in


class Row(NamedTuple):
    """A row of any leaderboard. Each fills in the figures that it shows."""

    rank: int
    player_id: int
    name: str
    # A day's result
    score: int = 0
    moves: int = 0
    attempt_id: int = 0
    # A week's or a month's totals
    points: int = 0
    days: int = 0
    total_ms: int = 0
    # The ladder
    rating: int = 0
    rounds: int = 0
    # Only a club lists guests.
    is_guest: bool = False

    @property
    def time_ms(self) -> int | None:
        return time_in(self.score)

    @property
    def left(self) -> int:
        return cards_left_in(self.score)


class Ranking:
    """A leaderboard that slices like a list, for a paginator.

    `order` must leave no ties. `columns` says what to select for each of a row's fields.
    """

    def __init__(self, entries: QuerySet[Any], order: Sequence[str], **columns: Any) -> None:
        self._entries, self._order = entries.order_by(*order), order
        self._columns = {"player_id": "player_id", "name": "player__username"} | columns

    def __len__(self) -> int:
        return self._entries.count()

    def __getitem__(self, places: slice) -> list[Row]:
        found = self._entries.values_list(*self._columns.values())[places]
        return [self._row(rank, values) for rank, values in enumerate(found, (places.start or 0) + 1)]

    def row_of(self, player_id: int) -> Row | None:
        keys = [column.removeprefix("-") for column in self._order]
        own = self._entries.filter(**{self._columns["player_id"]: player_id})
        values = own.values_list(*keys, *self._columns.values()).first()
        if not values:
            return None
        ahead = self._entries.filter(ahead_of(self._order, values[: len(keys)]))
        return self._row(ahead.count() + 1, values[len(keys) :])

    def _row(self, rank: int, values: Sequence[Any]) -> Row:
        return Row(rank, **dict(zip(self._columns, values, strict=True)))


def ahead_of(order: Sequence[str], values: Sequence[Any]) -> Q:
    """Returns the condition for the rows that this order puts before a row with these values."""
    ahead, level = Q(), Q()
    for column, value in zip(order, values, strict=True):
        key = column.removeprefix("-")
        ahead |= level & Q(**{f"{key}__{'lt' if key == column else 'gt'}": value})
        level &= Q(**{key: value})
    return ahead
