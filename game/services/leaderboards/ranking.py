"""Ranks any leaderboard that is one queryset, such as a month's, a club's or the rating ladder."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from django.db.models import Q, QuerySet

Row = TypeVar("Row")


class Ranking(Generic[Row]):
    """A leaderboard that slices like a list, for a paginator. A row is a rank and then the columns.

    The first column says whose row it is, and settles ties.
    """

    def __init__(
        self, rows: QuerySet[Any], order: Sequence[str], make_row: Callable[..., Row], *columns: Any
    ) -> None:
        self._order, self._make_row, self._columns = (*order, columns[0]), make_row, columns
        self._rows = rows.order_by(*self._order)

    def __len__(self) -> int:
        return self._rows.count()

    def __getitem__(self, places: slice) -> list[Row]:
        found = self._rows.values_list(*self._columns)[places]
        return [self._make_row(rank, *values) for rank, values in enumerate(found, (places.start or 0) + 1)]

    def row_of(self, owner_id: int) -> Row | None:
        keys = [column.removeprefix("-") for column in self._order]
        own = self._rows.filter(**{keys[-1]: owner_id})
        if not (values := own.values_list(*keys, *self._columns).first()):
            return None
        ahead = self._rows.filter(ahead_of(self._order, values[: len(keys)]))
        return self._make_row(ahead.count() + 1, *values[len(keys) :])


def ahead_of(order: Sequence[str], values: Sequence[Any]) -> Q:
    """Returns the condition for the rows that this order puts before a row with these values."""
    ahead, level = Q(), Q()
    for column, value in zip(order, values, strict=True):
        key = column.removeprefix("-")
        ahead |= level & Q(**{f"{key}__{'lt' if key == column else 'gt'}": value})
        level &= Q(**{key: value})
    return ahead
