"""Par: the fewest moves that win, turns included."""

from heapq import heappop, heappush
from itertools import count

from game.engine import Move, Position
from game.engine.cards import KING
from game.solver.search import solve
from game.solver.shapes import Shapes
from game.solver.verdict import UNKNOWN, UNWINNABLE, Verdict


def shortest(position: Position, budget: int | None = None) -> Verdict:
    """As `solve`, but no winning line is shorter than this one."""
    if not (verdict := solve(position, budget)).winnable:
        return verdict
    shapes = Shapes(position.cards)
    order = count()
    queue: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, 0, position, ())]
    reached = {position: 0}
    while queue:
        _, _, here, line = heappop(queue)
        if not here.left:
            return Verdict(True, line)
        if budget is not None and len(reached) > budget:
            return UNKNOWN
        for move in here.legal_moves():
            after = here.play(move)
            if reached.get(after, 999) > len(line) + 1 and shapes.winnable(shapes.of(after)):
                reached[after] = len(line) + 1
                held = [(after.pyramid & places).bit_count() for places in shapes.places]
                to_go = sum(max(held[low], held[KING - low]) for low in range(7))
                heappush(queue, (len(line) + 1 + to_go, -next(order), after, (*line, move)))
    return UNWINNABLE
