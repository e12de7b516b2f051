"""How hard a deal feels: the share of games won by a simulated player who never plans or undoes."""

from functools import cache
from random import Random

from game.engine import Position, value_of
from game.engine.cards import KING
from game.engine.rules import free_places

GAMES = 500
OVERLOOKS = 0.1  # how often the player turns past a waste card that could be played


def win_share(deal: int, passes: int = 3) -> float:
    """The same for a deal every time: its number seeds the player's choices."""
    position = Position.from_deal(deal, passes)
    values = [value_of(card) for card in position.cards]
    talon = [value for card in position.talon if (value := value_of(card)) != KING]
    chance = Random(deal).random

    @cache
    def in_sight(pyramid: int) -> tuple[list[int], dict[int, list[int]]]:
        """What can go within the pyramid, and what could go with a waste card of each value."""
        within: list[int] = []
        partners: dict[int, list[int]] = {}
        for place in free_places(pyramid):
            value, bit = values[place], 1 << place
            within += [bit] if value == KING else [bit | other for other in partners.get(value, ())]
            partners.setdefault(KING - value, []).append(bit)
        return within, partners

    def play() -> bool:
        pyramid, stock, recycles = position.pyramid, talon[::-1], passes - 1
        waste: list[int] = []
        within, partners = in_sight(pyramid)
        while pyramid:
            if within:
                choices = within
            elif waste and waste[-1] in partners and chance() > OVERLOOKS:
                choices = partners[waste.pop()]
            elif stock:
                waste.append(stock.pop())
                continue
            elif recycles:
                stock, waste, recycles = waste[::-1], [], recycles - 1
                continue
            else:
                return False
            pyramid ^= choices[int(chance() * len(choices))]
            within, partners = in_sight(pyramid)
        return True

    return sum(play() for _ in range(GAMES)) / GAMES
