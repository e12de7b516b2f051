"""The positions of a deal with the order of the stock left out: the game with unlimited passes.

There, any stock card can be had at any time, so all that matters of the stock is how many pairs
the pyramid must find within itself for want of partners outside. That game has few positions,
and what is lost in it is lost with three passes too. The searches walk only its winning moves.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

from game.engine import Card, Position, value_of
from game.engine.cards import KING
from game.engine.rules import FULL_PYRAMID, PYRAMID_SIZE, free_places

# The pyramid's bits, then three bits for each couple of ranks (A and Q, 2 and J...): the pairs it owes.
Shape: TypeAlias = int


class Shapes:
    def __init__(self, cards: Sequence[Card]) -> None:
        self.values = values = [value_of(card) for card in cards]
        self.places = [0] * (KING + 1)  # by value, the pyramid's bits
        for place in range(PYRAMID_SIZE):
            self.places[values[place]] |= 1 << place
        self.shift = [PYRAMID_SIZE + 3 * min(value, KING - value) for value in range(KING + 1)]
        self._winnable: dict[Shape, bool] = {}

    def of(self, position: Position) -> Shape:
        shape = position.pyramid
        talon = [value_of(card) for card in position.talon]
        for low in range(1, 7):
            owed = max(
                (shape & self.places[v]).bit_count() - talon.count(KING - v) for v in (low, KING - low)
            )
            shape |= max(owed, 0) << self.shift[low]
        return self.without_kings(shape)

    def without_kings(self, shape: Shape) -> Shape:
        while kings := sum(1 << p for p in free_places(shape & FULL_PYRAMID)) & self.places[KING]:
            shape ^= kings
        return shape

    def pairs(self, shape: Shape) -> list[tuple[int, int, Shape]]:
        values = self.values
        found = []
        for a, b in combinations(free_places(shape & FULL_PYRAMID), 2):
            if values[a] + values[b] == KING:
                shift = self.shift[values[a]]
                after = shape ^ 1 << a ^ 1 << b
                found.append(
                    (a, b, self.without_kings(after - (1 << shift) if after >> shift & 7 else after))
                )
        return found

    def singles(self, shape: Shape) -> list[tuple[int, Shape]]:
        values = self.values
        return [
            (a, self.without_kings(shape ^ 1 << a))
            for a in free_places(shape & FULL_PYRAMID)
            if (shape & self.places[values[a]]).bit_count() > shape >> self.shift[values[a]] & 7
        ]

    def winnable(self, shape: Shape) -> bool:
        if shape <= FULL_PYRAMID:
            return True
        if (known := self._winnable.get(shape)) is None:
            known = self._winnable[shape] = any(
                self.winnable(move[-1]) for move in (*self.pairs(shape), *self.singles(shape))
            )
        return known
