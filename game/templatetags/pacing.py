from collections.abc import Iterator
from typing import Any

from django import template

from game import spare_time

register = template.Library()


class _PacedList(list[Any]):
    """A list that pauses as it is iterated. `{% for %}` would first copy an iterator that has no length."""

    def __iter__(self) -> Iterator[Any]:
        return spare_time.paced(super().__iter__())


@register.filter
def paced(rows: list[Any]) -> list[Any]:
    """Makes a loop over many rows pause now and then, so that it does not delay games under way."""
    return _PacedList(rows)
