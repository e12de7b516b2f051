"""Places and points in a round."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from math import inf
from typing import NamedTuple


class RoundResult(NamedTuple):
    left: int
    time_ms: int | None = None
    is_forfeit: bool = False


class Award(NamedTuple):
    place: int
    points: int


def rank(results: Mapping[int, RoundResult]) -> dict[int, Award]:
    """Returns places and points, ranked by time, then by cards left, with forfeits last. Ties share a place.

    A racer scores a point for each rival behind them, and one for clearing.
    """
    keys = {
        racer: (inf, inf) if is_forfeit else (left, inf if ms is None else ms)
        for racer, (left, ms, is_forfeit) in results.items()
    }
    order = sorted(keys.values())
    return {
        racer: Award(bisect_left(order, key) + 1, len(order) - bisect_right(order, key) + (key[0] == 0))
        for racer, key in sorted(keys.items(), key=lambda item: item[1])
    }
