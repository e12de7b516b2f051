"""A plain exact search, to measure the solver against: it remembers failures and prunes nothing else.

It reads one deck a line, and prints 1 or 0 for each, then the CPU milliseconds that it took.
"""

import sys
import time
from itertools import combinations

from game.engine import Card, value_of
from game.engine.cards import KING
from game.engine.rules import FULL_PYRAMID, PYRAMID_SIZE, free_places


def is_winnable(cards: list[Card]) -> bool:
    values = [value_of(card) for card in cards]
    tried: dict[tuple[int, bytes], tuple[int, int]] = {}

    def wins(pyramid: int, talon: bytes, pass_number: int, top: int) -> bool:
        if not pyramid or pass_number > 3:
            return pass_number <= 3
        free = free_places(pyramid)
        for place in free:
            if values[place] == KING:
                return wins(pyramid ^ 1 << place, talon, pass_number, top)
        if tried.get((pyramid, talon), (4, 0)) <= (pass_number, top):
            return False
        tried[pyramid, talon] = pass_number, top
        return any(
            wins(pyramid ^ 1 << first ^ 1 << second, talon, pass_number, top)
            for first, second in combinations(free, 2)
            if values[first] + values[second] == KING
        ) or any(
            wins(pyramid ^ 1 << place, talon[:i] + talon[i + 1 :], pass_number + (i < top), max(i - 1, 0))
            for i in (*range(top, len(talon)), *range(top))
            for place in free
            if values[place] + talon[i] == KING
        )

    return wins(FULL_PYRAMID, bytes(value for value in values[PYRAMID_SIZE:] if value != KING), 1, 0)


if __name__ == "__main__":
    for deck in sys.stdin:
        began = time.process_time()
        winnable = is_winnable(deck.split())
        print(int(winnable), f"{(time.process_time() - began) * 1000:.2f}")
