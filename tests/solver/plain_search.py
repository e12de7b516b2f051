"""Searches that share nothing with the solver, and know only the engine's rules."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations

from game.engine import value_of
from game.engine.rules import COVERED_BY, PYRAMID_SIZE


@cache
def places_on(place):
    """Every place that must be empty before this one is free."""
    direct = [other for other in range(PYRAMID_SIZE) if COVERED_BY[place] >> other & 1]
    return frozenset(direct).union(*map(places_on, direct))


def covers(position, card, other):
    if card in position.talon or other in position.talon:
        return False
    return position.cards.index(card) in places_on(position.cards.index(other))


def overlap(position, card, other):
    return covers(position, card, other) or covers(position, other, card)


def pyramid_of(position):
    return [card for place, card in enumerate(position.cards) if position.pyramid >> place & 1]


def partners_of(position, card):
    left = (*pyramid_of(position), *position.talon)
    return [other for other in left if value_of(card) + value_of(other) == 13]


def each_has_a_partner(position):
    for value in range(1, 13):
        cards = [card for card in pyramid_of(position) if value_of(card) == value]
        choices = permutations(partners_of(position, cards[0]), len(cards)) if cards else [()]
        if all(any(overlap(position, *pair) for pair in zip(cards, given, strict=True)) for given in choices):
            return False
    return True


def can_all_go(position, cards, with_pair=None):
    """With unlimited passes, and every other card at hand. `with_pair` is a card and its partner at hand."""
    cards = frozenset(card for card in cards if value_of(card) != 13)
    at_hand = Counter(
        value_of(card) for card in (*pyramid_of(position), *position.talon) if card not in cards
    )
    if with_pair:
        cards -= {with_pair[0]}
        at_hand[value_of(with_pair[1])] -= 1
    on = {card: {other for other in cards if covers(position, other, card)} for card in cards}

    @cache
    def clears(left, spent):
        free = [card for card in left if on[card].isdisjoint(left)]
        for pair in combinations(free, 2):
            if sum(map(value_of, pair)) == 13 and clears(left.difference(pair), spent):
                return True
        for card in free:
            wanted = 13 - value_of(card)
            if spent.count(wanted) < at_hand[wanted] and clears(
                left - {card}, tuple(sorted((*spent, wanted)))
            ):
                return True
        return not left

    return clears(cards, ())


def reachable(position, allows=lambda move: True):
    """Yields every position that legal moves lead to, depth first."""
    seen, waiting = {position}, [position]
    while waiting:
        yield (here := waiting.pop())
        for move in reversed(here.legal_moves()):
            if allows(move) and (after := here.play(move)) not in seen:
                seen.add(after)
                waiting.append(after)


def can_be_won(position, allows=lambda move: True):
    return any(not here.left for here in reachable(position, allows))
