"""A card is its rank and its suit, such as `Th` for the ten of hearts."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "cdhs"
KING = 13

# Every deal is a shuffle of this order, so it can never change.
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_VALUES = {card: RANKS.index(card[0]) + 1 for card in DECK}


def value_of(card: Card) -> int:
    """From 1 for an Ace to 13 for a King."""
    return _VALUES[card]
