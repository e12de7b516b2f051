from collections.abc import Iterator
from typing import Any

from django import template

from game import spare_time

register = template.Library()


class _PacedList(list[Any]):
    """A list, because `{% for %}` would first copy anything that has no length."""

    def __iter__(self) -> Iterator[Any]:
        return spare_time.paced(super().__iter__())


@register.filter
def paced(rows: list[Any]) -> list[Any]:
    """Has a loop over many rows give way to the games under way."""
    return _PacedList(rows)
