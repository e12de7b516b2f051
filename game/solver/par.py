"""Par: the fewest moves that win, turns included.

An A* search over pairs, guided by the fewest pairs that would clear the pyramid with unlimited passes.

A King in the talon is not a choice. Turning it costs a move. Meeting it again, on the next pass or
when digging back through the waste, costs one more, and it is then gone: the line spends that move on
removing it when it first showed. A King that is met only once is left where it lies.
"""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from typing import TypeAlias

from game.engine import Card, Position, value_of
from game.engine.cards import KING
from game.solver.lines import KINGS, spell_out
from game.solver.search import solve
from game.solver.shapes import Shape, Shapes
from game.solver.verdict import UNKNOWN, UNWINNABLE, Verdict

# The pairs so far, as a linked list that branches share.
Trail: TypeAlias = "tuple[Trail, Card, Card] | None"
# A node; the talon's cards and the stock's, as bits; recycles left; moves made; the pairs made; and the
# talon cards that are still to be tried with this node (None on arrival).
State: TypeAlias = tuple["_Node", int, int, int, int, Trail, int | None]


@dataclass(slots=True)
class _Node:
    """A shape, with those of its moves that can still win."""

    fewest: int = 0  # no win from here takes fewer pairs
    pairs: list[tuple[Card, Card, "_Node"]] = field(default_factory=list)
    singles: dict[int, list[tuple[Card, Card, "_Node"]]] = field(
        default_factory=dict
    )  # by the talon card's bit
    wanted: int = 0  # all of those bits
    # For each talon that has been here: the turns that it had left, and its moves had it made them all.
    reached: dict[int, tuple[int, int]] = field(default_factory=dict)


def shortest(position: Position, budget: int | None = None) -> Verdict:
    """As `solve`, but no winning line is shorter than this one."""
    verdict = solve(position, budget)
    if not verdict.winnable:
        return verdict
    with _collector_paused():
        return _search(position, inf if budget is None else budget)


def _search(position: Position, budget: float) -> Verdict:
    talon = position.talon
    kings = sum(1 << index for index, card in enumerate(talon) if card in KINGS)
    first_waste = (1 << position.turned) - 1
    first_recycles = position.recycles_left

    def shown(held: int, recycles: int) -> int:
        """The Kings that showed on an earlier pass. Some may have lain buried from the start."""
        if recycles == first_recycles - 1:
            return kings & -(1 << (held & first_waste & ~kings).bit_length())
        return kings if recycles < first_recycles else 0

    shapes = Shapes(position)
    root = _node_of(shapes.of(position), position, shapes, {})
    held = (1 << len(talon)) - 1
    queue: defaultdict[int, list[State]] = defaultdict(list)  # by moves made, plus the fewest to come
    queue[root.fewest].append((root, held, held ^ first_waste, first_recycles, 0, None, None))

    while queue:
        states = queue[estimate := min(queue)]
        while states:
            node, held, stock, recycles, moves, trail, untried = states.pop()
            if untried is None:
                if not node.fewest:
                    kept = {card for index, card in enumerate(talon) if held >> index & 1}
                    return Verdict(True, spell_out(position, _pairs_of(trail), KINGS - kept))
                turns = stock.bit_count() + recycles * (held.bit_count() + 1)
                before = node.reached.get(held)
                if before and before[0] >= turns and before[1] <= moves + turns:
                    continue  # the same cards were here earlier in the stock, and at no greater cost
                node.reached[held] = turns, moves + turns
                if (budget := budget - 1) < 0:
                    return UNKNOWN
                for first, second, after in node.pairs:
                    state = after, held, stock, recycles, moves + 1, (trail, first, second), None
                    queue[moves + 1 + after.fewest].append(state)
                untried = node.wanted & held

            # Play the top of the waste, with any Kings that lie on it.
            waste = held ^ stock
            top = 1 << (waste & ~kings).bit_length() >> 1
            if top & untried:
                gone = waste & -top
                cost = moves + gone.bit_count()
                for first, second, after in node.singles[top]:
                    state = after, held ^ gone, stock, recycles, cost, (trail, first, second), None
                    queue[cost + after.fewest].append(state)
                if gone == top:  # otherwise, coming round to it may cost less than digging
                    untried ^= top

            # Or turn on to the next card that has a partner.
            if not untried & stock:
                if not (untried and recycles):
                    continue
                moves += stock.bit_count() + 1
                stock = held = held & ~(stock & shown(held, recycles))
                recycles -= 1
            ahead = untried & stock
            turned = stock & (ahead ^ ahead - 1)
            moves += turned.bit_count()
            if turned & kings:
                held ^= turned & shown(held, recycles)
            queue[moves + node.fewest].append((node, held, stock ^ turned, recycles, moves, trail, untried))
        del queue[estimate]
    return UNWINNABLE


def _node_of(shape: Shape, position: Position, shapes: Shapes, nodes: dict[Shape, _Node]) -> _Node:
    if shape in nodes:
        return nodes[shape]
    node = nodes[shape] = _Node()
    cards = position.cards
    pairs, singles = shapes.moves(shape)
    fewest = []
    for first, second, after in pairs:
        if shapes.winnable(after):
            following = _node_of(after, position, shapes, nodes)
            fewest.append(following.fewest + 1)
            node.pairs.append((cards[first], cards[second], following))
    for place, after in singles:
        if shapes.winnable(after):
            following = _node_of(after, position, shapes, nodes)
            fewest.append(following.fewest + 1)
            for index, card in enumerate(position.talon):
                if value_of(card) + shapes.values[place] == KING:
                    node.singles.setdefault(1 << index, []).append((cards[place], card, following))
    node.fewest, node.wanted = min(fewest, default=0), sum(node.singles)
    return node


def _pairs_of(trail: Trail) -> list[tuple[Card, Card]]:
    return [*_pairs_of(trail[0]), trail[1:]] if trail else []


@contextmanager
def _collector_paused() -> Iterator[None]:
    # The search makes millions of tuples and no cycles, so collecting would only slow it.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
