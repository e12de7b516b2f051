"""Why a position is lost: the first of three reasons that holds, with the fewest cards that prove it.

Cards prove the first two reasons if they could not all go even with unlimited passes, and with every other
card of the pyramid lying free in the stock.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, reduce
from itertools import combinations, product
from operator import and_
from typing import ClassVar, TypeAlias

from game.engine import Card, Position, value_of
from game.engine.cards import KING
from game.engine.rules import PYRAMID_SIZE
from game.solver.partners import OVERLAPS, Couple, couples_in, covers, places_in, shortage_in
from game.solver.search import explore
from game.solver.shapes import Shapes
from game.solver.verdict import OutOfBudget

Cards: TypeAlias = tuple[Card, ...]
Pair: TypeAlias = tuple[Card, Card]

LUCK_BUDGET = 300


@dataclass(frozen=True, slots=True)
class NoPartner:
    """One card has no partner at all, or two cards have one between them."""

    kind: ClassVar = "no_partner"
    needy: Cards
    covering: Cards  # the partners that cover every needy card
    beneath: Cards  # the partners that every needy card covers
    between: Cards = ()  # those that cover one needy card, and are covered by the other

    @property
    def cards(self) -> Cards:
        return (*self.needy, *self.covering, *self.between, *self.beneath)


@dataclass(frozen=True, slots=True)
class Blocked:
    """Each group is of one couple of ranks, and is so short of other partners that it must make a pair."""

    kind: ClassVar = "blocked"
    groups: tuple[Cards, ...]
    # Where no group has a choice: the pairs, each of whose first card covers the next pair's second.
    ring: tuple[Pair, ...] = ()

    @property
    def cards(self) -> Cards:
        return tuple(card for group in self.groups for card in group)


@dataclass(frozen=True, slots=True)
class Passes:
    """More passes would win, but every such win still holds one of the `late` cards when the passes end."""

    kind: ClassVar = "passes"
    late: Cards
    partner: Card | None = None  # the talon card that one such win pairs with the only late card
    is_luck: bool = False  # whether another order of the cards that were never turned would win

    @property
    def cards(self) -> Cards:
        return (*self.late, self.partner) if self.partner else self.late


Reason: TypeAlias = NoPartner | Blocked | Passes


def reason_for(position: Position, budget: int | None = None) -> Reason | None:
    """Returns None if the position can be won, or if the budget runs out first."""
    if reason := no_partner_in(position):
        return reason
    if not _wins_with_more_passes(position):
        return _blocked(position)
    try:
        return _passes(position, budget)
    except OutOfBudget:
        return None


def no_partner_in(position: Position) -> NoPartner | None:
    # A shortage takes one card more than its couple has left of each rank, so the scarcest couple goes first.
    for couple in sorted(couples_in(position), key=lambda couple: couple.left):
        if shortage := shortage_in(couple):
            needy, overlapping = shortage
            covering = [place for place in overlapping if place > max(needy)]
            beneath = [place for place in overlapping if place < min(needy)]
            between = [place for place in overlapping if min(needy) < place < max(needy)]
            groups = (needy, covering, beneath, between)
            return NoPartner(*(tuple(position.cards[place] for place in group) for group in groups))
    return None


def _wins_with_more_passes(position: Position) -> bool:
    shapes = Shapes(position)
    return shapes.winnable(shapes.of(position))


def _blocked(position: Position) -> Blocked:
    @cache
    def are_blocked(places: int) -> bool:
        # The other cards go to the talon. Kings stand in for them, so that these still cover each other.
        others = places_in(position.pyramid & ~places)
        cards = tuple("Kc" if place in others else card for place, card in enumerate(position.cards))
        talon = (*position.talon, *(position.cards[place] for place in others))
        return not _wins_with_more_passes(replace(position, cards=cards, talon=talon))

    def fewest_of(couples: tuple[Couple, ...]) -> int:
        """Drops one card at a time, in every way that leaves the rest blocked and each couple short."""
        layer = {sum(couple.places for couple in couples)}
        while smaller := set(filter(are_blocked, _one_card_fewer(layer, couples))):
            layer = smaller
        return min(layer)

    # Only a couple with more than half of its cards in the pyramid has to make a pair there.
    short = [couple for couple in couples_in(position) if couple.places.bit_count() > couple.left]
    choices = [chosen for size in range(1, len(short) + 1) for chosen in combinations(short, size)]
    fewest = position.pyramid
    for chosen in sorted(choices, key=_least_cards):
        if _least_cards(chosen) >= fewest.bit_count():
            break
        if are_blocked(sum(couple.places for couple in chosen)):
            fewest = min(fewest, fewest_of(chosen), key=int.bit_count)
    couples = [couple.within(fewest) for couple in short if couple.places & fewest]
    groups = (tuple(position.cards[place] for place in places_in(couple.places)) for couple in couples)
    ring = ((position.cards[first], position.cards[second]) for first, second in _ring_of(couples))
    return Blocked(tuple(groups), tuple(ring))


def _least_cards(couples: tuple[Couple, ...]) -> int:
    return sum(couple.left + 1 for couple in couples)


def _one_card_fewer(layer: set[int], couples: tuple[Couple, ...]) -> Iterator[int]:
    for places, couple in product(layer, couples):
        if (places & couple.places).bit_count() > couple.left + 1:
            for place in places_in(places & couple.places):
                yield places ^ 1 << place


def _ring_of(couples: list[Couple]) -> list[tuple[int, int]]:
    """Returns the places of the pairs that wait for each other, if each couple can make only one."""
    pairs = []
    for couple in couples:
        every = product(places_in(couple.low), places_in(couple.high))
        possible = [(low, high) for low, high in every if not OVERLAPS[low] >> high & 1]
        if len(possible) > 1:
            return []
        pairs += possible

    def extend(ring: list[tuple[int, int]], rest: list[tuple[int, int]]) -> list[tuple[int, int]]:
        if not rest:
            return ring if covers(ring[-1][0], ring[0][1]) else []
        for pair in rest:
            for turned in (pair, (pair[1], pair[0])):
                others = [other for other in rest if other != pair]
                if (not ring or covers(ring[-1][0], turned[1])) and (
                    whole := extend([*ring, turned], others)
                ):
                    return whole
        return []

    return extend([], pairs)


def _passes(position: Position, budget: int | None) -> Passes | None:
    pairs, pyramids = explore(position, budget)
    if pairs is not None:
        return None
    # A pass for each card is as good as unlimited passes.
    slow_win = explore(replace(position, passes=position.passes + PYRAMID_SIZE)).pairs or []
    draws = [(card, partner) for card, partner in slow_win if partner in position.talon]
    is_luck = _wins_in_another_order(position, [partner for _, partner in draws])
    never_cleared = reduce(and_, pyramids)
    for card, partner in draws:
        if never_cleared >> position.cards.index(card) & 1:
            return Passes((card,), partner, is_luck)
    # With a King at the top, each way to play may leave a different card under it.
    places = [place for place in places_in(position.pyramid) if value_of(position.cards[place]) != KING]
    late = next(
        group
        for size in range(1, len(places) + 1)
        for group in combinations(places, size)
        if all(any(pyramid >> place & 1 for place in group) for pyramid in pyramids)
    )
    return Passes(tuple(position.cards[place] for place in late), None, is_luck)


def _wins_in_another_order(position: Position, wanted: list[Card]) -> bool:
    """Tries the cards that were never turned in the order in which a win wants them."""
    if position.pass_number > 1:
        return False
    first = [card for card in wanted if card in position.stock]
    stock = (*first, *(card for card in position.stock if card not in first))
    try:
        return explore(replace(position, talon=position.waste + stock), LUCK_BUDGET).pairs is not None
    except OutOfBudget:
        return False
