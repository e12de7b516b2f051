"""Can this position be won?

A depth-first search over pairs alone. Kings go as soon as they are free, and turns are folded into
the pair that they lead to. Cards that failed at one point in the stock fail at every later point.
"""

from math import inf
from typing import NamedTuple, TypeAlias

from game.engine import Card, Position, value_of
from game.engine.cards import KING
from game.engine.rules import FULL_PYRAMID
from game.solver.lines import spell_out
from game.solver.shapes import Pair, Shape, Shapes
from game.solver.verdict import UNKNOWN, UNWINNABLE, OutOfBudget, Verdict

# The index of a talon card, its bit, the place of its partner, and the shape that is left.
Draw: TypeAlias = tuple[int, int, int, Shape]
# A shape's moves, and for each set of talon cards the earliest time at which it has failed.
Node: TypeAlias = tuple[list[Pair], list[Draw], dict[int, int]]

PASS_LENGTH = 32
NEVER = 99


class Findings(NamedTuple):
    pairs: list[tuple[Card, Card]] | None  # those of a win, in order, each with a pyramid card first
    # Without a win, every pyramid that can be reached in time, and that more passes would clear.
    pyramids: set[int]


def solve(position: Position, budget: int | None = None) -> Verdict:
    """A verdict, with a line that takes the earliest winning pair each time.

    `budget` limits the positions visited. Past it, the verdict is unknown.
    """
    try:
        pairs = explore(position, budget).pairs
    except OutOfBudget:
        return UNKNOWN
    return UNWINNABLE if pairs is None else Verdict(True, spell_out(position, pairs))


def explore(position: Position, budget: int | None = None) -> Findings:
    """Searches until it finds a win or has tried everything. Raises OutOfBudget."""
    shapes, cards = Shapes(position), position.cards
    talon = [card for card in position.talon if value_of(card) != KING]
    partners: list[list[int]] = [[] for _ in range(KING)]
    for index, card in enumerate(talon):
        partners[KING - value_of(card)].append(index)
    nodes: dict[Shape, Node] = {}
    visits_left = inf if budget is None else budget

    def node_of(shape: Shape) -> Node:
        pairs, singles = shapes.moves(shape) if shapes.winnable(shape) else ([], [])
        draws = [
            (i, 1 << i, place, after) for place, after in singles for i in partners[shapes.values[place]]
        ]
        draws.sort()
        node = nodes[shape] = pairs, draws, {}
        return node

    def search(shape: Shape, held: int, recycles: int, top: int) -> list[tuple[Card, Card]] | None:
        """The winning pairs, last first. `held` has a bit for each card still in the talon."""
        nonlocal visits_left
        pairs, draws, failed_at = nodes.get(shape) or node_of(shape)
        now = top - recycles * PASS_LENGTH
        if failed_at.get(held, NEVER) <= now:
            return None
        if not shape:
            return []
        failed_at[held] = now
        if (visits_left := visits_left - 1) < 0:
            raise OutOfBudget
        for first, second, after in pairs:
            if (rest := search(after, held, recycles, top)) is not None:
                return [*rest, (cards[first], cards[second])]
        for wraps in (False, True) if recycles else (False,):
            for index, bit, place, after in draws:
                if held & bit and (index < top) is wraps:
                    under = (held & bit - 1).bit_length() - 1
                    if (rest := search(after, held ^ bit, recycles - wraps, under)) is not None:
                        return [*rest, (cards[place], talon[index])]
        return None

    top = sum(value_of(card) != KING for card in position.waste) - 1
    won = search(shapes.of(position), (1 << len(talon)) - 1, position.recycles_left, top)
    if won is not None:
        return Findings(won[::-1], set())
    return Findings(
        None, {shape & FULL_PYRAMID for shape, (pairs, draws, _) in nodes.items() if pairs or draws}
    )
