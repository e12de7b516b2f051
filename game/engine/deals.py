"""From a deal's number to its cards. Links and records depend on this shuffle: it never changes."""

from collections.abc import Iterator

from game.engine.cards import DECK, Card

LAST_DEAL = _MASK = 0xFFFF_FFFF


def deal_cards(number: int) -> tuple[Card, ...]:
    """The pyramid row by row from the apex, then the stock in drawing order."""
    if not 0 <= number <= LAST_DEAL:
        raise ValueError(f"Deal numbers run from 0 to {LAST_DEAL:,}.")
    cards = list(DECK)
    for place, draw in zip(range(len(cards) - 1, 0, -1), _mulberry32(number), strict=False):
        other = draw * (place + 1) >> 32
        cards[place], cards[other] = cards[other], cards[place]
    return tuple(cards)


def _mulberry32(state: int) -> Iterator[int]:
    # Python promises no stable shuffle across versions, so the generator is spelled out.
    while True:
        state = (state + 0x6D2B79F5) & _MASK
        mixed = (state ^ state >> 15) * (state | 1) & _MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _MASK
        yield mixed ^ mixed >> 14
