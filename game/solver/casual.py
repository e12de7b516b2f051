"""How hard a deal feels: the share of games won by a simulated player who never plans or undoes."""

from enum import Flag, auto
from functools import cache
from random import Random

from game.engine import Position, value_of
from game.engine.cards import KING
from game.engine.rules import free_places
from game.solver.partners import COVER_COUNTS, Couple, places_by_value, places_in, shortage_in

GAMES = 500
OVERLOOKS = 0.1  # how often the player turns past a waste card that could be played


class Habits(Flag):
    NONE = 0
    COUNT_PARTNERS = auto()  # never make a pair that leaves a card without a partner
    FREE_THE_MOST = auto()  # given a choice, take the card that covers the most
    BOTH = COUNT_PARTNERS | FREE_THE_MOST


def win_share(deal: int, passes: int = 3, habits: Habits = Habits.NONE) -> float:
    """The same for a deal every time: its number seeds the player's choices."""
    position = Position.from_deal(deal, passes)
    values = [value_of(card) for card in position.cards]
    places = places_by_value(position.cards)
    talon = [value for card in position.talon if (value := value_of(card)) != KING]
    chance = Random(deal).random
    counts = Habits.COUNT_PARTNERS in habits
    # A player who counts keeps a tally of the pairs made, with three bits for each couple of ranks.
    tally_at = [3 * min(value, KING - value) for value in values]

    def is_safe(choice: int, pyramid: int, tally: int) -> bool:
        place = choice.bit_length() - 1
        if values[place] == KING:
            return True
        left = 3 - (tally >> tally_at[place] & 7)
        couple = Couple(places[values[place]], places[KING - values[place]], left)
        return not shortage_in(couple.within(pyramid ^ choice))

    def preferred(choices: list[int], pyramid: int, tally: int) -> list[int]:
        if counts:
            choices = [choice for choice in choices if is_safe(choice, pyramid, tally)]
        if Habits.FREE_THE_MOST in habits and len(choices) > 1:
            kings = [choice for choice in choices if choice & places[KING]]
            most = max(map(_most_covered, choices))
            choices = kings or [choice for choice in choices if _most_covered(choice) == most]
        return choices

    @cache
    def in_sight(pyramid: int, tally: int) -> tuple[list[int], dict[int, list[int]]]:
        """What can go within the pyramid, and what could go with a waste card of each value."""
        within: list[int] = []
        partners: dict[int, list[int]] = {}
        for place in free_places(pyramid):
            value, bit = values[place], 1 << place
            within += [bit] if value == KING else [bit | other for other in partners.get(value, ())]
            partners.setdefault(KING - value, []).append(bit)
        if not habits:
            return within, partners
        liked = {value: preferred(choices, pyramid, tally) for value, choices in partners.items()}
        return preferred(within, pyramid, tally), {value: each for value, each in liked.items() if each}

    def play() -> bool:
        pyramid, stock, recycles, tally = position.pyramid, talon[::-1], passes - 1, 0
        waste: list[int] = []
        within, partners = in_sight(pyramid, tally)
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
            choice = choices[int(chance() * len(choices))]
            pyramid ^= choice
            if counts:
                tally += 1 << tally_at[choice.bit_length() - 1]
            within, partners = in_sight(pyramid, tally)
        return True

    return sum(play() for _ in range(GAMES)) / GAMES


@cache
def _most_covered(choice: int) -> int:
    return max(COVER_COUNTS[place] for place in places_in(choice))
