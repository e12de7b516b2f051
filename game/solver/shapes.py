"""A deal with the order of its stock left out: the game with unlimited passes.

There, any stock card can be had at any time. All that matters of the stock is how many pairs each
couple of ranks (Ace and Queen, 2 and Jack...) still owes: pairs that must be made within the pyramid,
for want of partners outside it. That game is tiny, and what is lost in it is lost with three passes too.
"""

from functools import cache
from itertools import combinations
from typing import TypeAlias

from game.engine import Position, value_of
from game.engine.cards import KING
from game.engine.rules import FULL_PYRAMID, PYRAMID_SIZE, free_places

# The pyramid's bits, then three bits for what each couple owes. Free Kings are already gone.
Shape: TypeAlias = int
# The place of the first card, the place of its partner, and the shape that is left.
Pair: TypeAlias = tuple[int, int, Shape]
# The place of a card that goes with one from the talon, and the shape that is left.
Single: TypeAlias = tuple[int, Shape]

LOW_VALUES = range(1, 7)
_OWED_AT = [PYRAMID_SIZE + 3 * (min(value, KING - value) - 1) for value in range(KING)]


@cache
def _free_bits(pyramid: int) -> int:
    return sum(1 << place for place in free_places(pyramid))


class Shapes:
    """The shapes that can follow one position."""

    def __init__(self, position: Position) -> None:
        self.values = [value_of(card) for card in position.cards[:PYRAMID_SIZE]]
        self.places = [0] * (KING + 1)  # for each value, its bits in the pyramid
        for place, value in enumerate(self.values):
            self.places[value] |= 1 << place
        self._winnable: dict[Shape, bool] = {}
        self._settled: dict[int, int] = {}

    def of(self, position: Position) -> Shape:
        shape = position.pyramid
        talon = [value_of(card) for card in position.talon]
        for low in LOW_VALUES:
            owed = max(self._held(shape, value) - talon.count(KING - value) for value in (low, KING - low))
            shape |= max(owed, 0) << _OWED_AT[low]
        return _strip(shape, self.places[KING])

    def moves(self, shape: Shape) -> tuple[list[Pair], list[Single]]:
        values, places, kings = self.values, self.places, self.places[KING]
        free = free_places(shape & FULL_PYRAMID)
        pairs = []
        for first, second in combinations(free, 2):
            if values[first] + values[second] == KING:
                after, owed_at = shape ^ 1 << first ^ 1 << second, _OWED_AT[values[first]]
                if after >> owed_at & 7:
                    after -= 1 << owed_at
                pairs.append((first, second, _strip(after, kings)))
        singles = [
            (place, _strip(shape ^ 1 << place, kings))
            for place in free
            if (shape & places[values[place]]).bit_count() > shape >> _OWED_AT[values[place]] & 7
        ]
        return pairs, singles

    def winnable(self, shape: Shape) -> bool:
        """With unlimited passes."""
        debts = shape >> PYRAMID_SIZE
        if not debts:
            return True
        # The cards of a couple that owes nothing can leave as freely as Kings.
        settled = self._settled.get(debts)
        if settled is None:
            settled = self._settled[debts] = self.places[KING] + sum(
                self.places[value] for value in range(1, KING) if not shape >> _OWED_AT[value] & 7
            )
        shape = _strip(shape, settled)
        known = self._winnable.get(shape)
        if known is None:
            pairs, singles = self.moves(shape)
            known = self._winnable[shape] = any(self.winnable(move[-1]) for move in (*pairs, *singles))
        return known

    def _held(self, shape: Shape, value: int) -> int:
        return (shape & self.places[value]).bit_count()


def _strip(shape: Shape, places: int) -> Shape:
    """Takes away those of these places that are free, and those that then become so."""
    while free := _free_bits(shape & FULL_PYRAMID) & places:
        shape ^= free
    return shape
