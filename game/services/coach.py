"""Hints for the game in hand. Searches run in the solver's pool, never on the event loop."""

from game.engine import Game
from game.services import solving
from game.services.answers import Answers
from game.solver.hints import Hint, exact_hint, plain_hint

_hints: Answers[Hint] = Answers(size=4096)


async def hint(game: Game, *, exact: bool) -> Hint:
    """A hint that is not exact tells nothing that the table does not show. May raise SolverBusy."""
    if not exact:
        return Hint(plain_hint(game.position), winnable=False if game.position.status == "stuck" else None)
    return await _hints.wait((game.positions[0], game.line), lambda: solving.pool.submit(exact_hint, game))
