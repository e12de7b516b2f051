"""Can this position be won?"""

from game.engine import TURN, Card, Move, Position, value_of
from game.engine.cards import KING
from game.engine.moves import removal
from game.engine.rules import FULL_PYRAMID
from game.solver.shapes import Shapes
from game.solver.verdict import UNKNOWN, UNWINNABLE, OutOfBudget, Verdict


def solve(position: Position, budget: int | None = None) -> Verdict:
    """A verdict and a line. `budget` limits the positions visited: past it, nothing is known."""
    shapes = Shapes(position.cards)
    talon = [card for card in position.talon if value_of(card) != KING]
    failed: dict[tuple[int, int], int] = {}
    options: dict[int, tuple[list[tuple[int, int, int]], list[tuple[int, int, int]]]] = {}

    def search(shape: int, stock: int, recycles: int, top: int) -> list[tuple[Card, Card]] | None:
        if not shape & FULL_PYRAMID:
            return []
        now = top - 32 * recycles
        if failed.get((shape, stock), 99) <= now:
            return None
        failed[shape, stock] = now
        if budget is not None and len(failed) > budget:
            raise OutOfBudget
        if shape not in options:
            options[shape] = (
                [move for move in shapes.pairs(shape) if shapes.winnable(move[2])],
                sorted(
                    (j, a, after)
                    for a, after in shapes.singles(shape)
                    if shapes.winnable(after)
                    for j, card in enumerate(talon)
                    if value_of(card) + shapes.values[a] == KING
                ),
            )
        pairs, draws = options[shape]
        for a, b, after in pairs:
            if (rest := search(after, stock, recycles, top)) is not None:
                return [(position.cards[a], position.cards[b]), *rest]
        for wraps in (0, 1) if recycles else (0,):
            for j, a, after in draws:
                if (j < top) == wraps and stock >> j & 1:
                    under = (stock & (1 << j) - 1).bit_length() - 1
                    if (rest := search(after, stock ^ 1 << j, recycles - wraps, under)) is not None:
                        return [(position.cards[a], talon[j]), *rest]
        return None

    top = sum(value_of(card) != KING for card in position.waste) - 1
    try:
        pairs = search(shapes.of(position), (1 << len(talon)) - 1, position.recycles_left, top)
    except OutOfBudget:
        return UNKNOWN
    return UNWINNABLE if pairs is None else Verdict(True, _spell_out(position, pairs))


def _spell_out(position: Position, pairs: list[tuple[Card, Card]]) -> tuple[Move, ...]:
    line: list[Move] = []
    while position.left:
        free = position.free_cards
        if kings := [card for card in free if value_of(card) == KING]:
            move = kings[0]
        else:
            move = removal(*pairs.pop(0)) if all(card in free for card in pairs[0]) else TURN
        line.append(move)
        position = position.play(move)
    return tuple(line)
