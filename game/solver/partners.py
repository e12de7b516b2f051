"""Counting partners: what can be told from the table, with no search.

A couple is two ranks that make 13, named by the lower. As many cards of one rank are left as of the other,
since they leave in pairs. Sets of pyramid cards are held as bits, one for each place.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, Self

from game.engine import Card, Position, value_of
from game.engine.cards import KING
from game.engine.rules import PYRAMID_SIZE, ROWS
from game.solver.shapes import LOW_VALUES

_PLACES = [(row, column) for row in range(ROWS) for column in range(row + 1)]


def covers(lower: int, upper: int) -> bool:
    """Whether the card at the first place must go before the card at the second is free."""
    rows, columns = _PLACES[lower][0] - _PLACES[upper][0], _PLACES[lower][1] - _PLACES[upper][1]
    return rows > 0 and 0 <= columns <= rows


def places_in(bits: int) -> list[int]:
    return [place for place in range(bits.bit_length()) if bits >> place & 1]


_ALL = range(PYRAMID_SIZE)
# For each place, how many cards it covers, and the places that are never free together with it.
COVER_COUNTS = [sum(covers(place, other) for other in _ALL) for place in _ALL]
OVERLAPS = [
    sum(1 << other for other in _ALL if covers(place, other) or covers(other, place)) for place in _ALL
]


class Couple(NamedTuple):
    low: int  # the places of the lower rank
    high: int
    left: int  # how many cards of each rank are left, in the pyramid and the talon together

    @property
    def places(self) -> int:
        return self.low | self.high

    def within(self, places: int) -> Self:
        return self._replace(low=self.low & places, high=self.high & places)


class Shortage(NamedTuple):
    """One or two cards of a rank, and so many partners that overlap them that too few others are left."""

    needy: tuple[int, ...]
    overlapping: tuple[int, ...]


def places_by_value(cards: Sequence[Card]) -> list[int]:
    places = [0] * (KING + 1)
    for place, card in enumerate(cards[:PYRAMID_SIZE]):
        places[value_of(card)] |= 1 << place
    return places


def couples_in(position: Position) -> list[Couple]:
    places = [bits & position.pyramid for bits in places_by_value(position.cards)]
    talon = [value_of(card) for card in position.talon]
    return [
        Couple(places[low], places[KING - low], places[low].bit_count() + talon.count(low))
        for low in LOW_VALUES
    ]


@lru_cache(maxsize=4096)
def shortage_in(couple: Couple) -> Shortage | None:
    """Finds cards that cannot each have a partner, if there are any.

    By Hall's theorem, that is so only if some cards of one rank all overlap some of the other, and the two
    groups hold `left` + 1 cards together. With four suits, the smaller group has one card or two.
    """
    if couple.places.bit_count() <= couple.left:
        return None
    found = []
    for own, partners in ((couple.low, couple.high), (couple.high, couple.low)):
        for size in (1, 2):
            for needy in combinations(places_in(own), size):
                overlapping = places_in(partners & OVERLAPS[needy[0]] & OVERLAPS[needy[-1]])
                if size + len(overlapping) > couple.left:
                    found.append(Shortage(needy, tuple(overlapping)))
    # Of two ways to say the same thing, the one about the higher card is the easier to see.
    return min(found, key=lambda shortage: (len(shortage.needy), shortage.needy), default=None)
