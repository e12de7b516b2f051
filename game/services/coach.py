"""Hints, reviews and par. Searches run in the solver's pool, and each of these may raise SolverBusy."""

from game.engine import Game
from game.services.answers import Answers
from game.solver.draws import par_of
from game.solver.hints import Hint, exact_hint_after, plain_hint
from game.solver.review import Review, review_game

_hints = Answers(exact_hint_after, size=2048)
_reviews = Answers(review_game, size=128, most_running=4)
_pars = Answers(par_of, size=4096)


async def hint(game: Game, *, exact: bool) -> Hint:
    """A hint that is not exact tells nothing that the table does not show."""
    if exact:
        return await _hints.to(game.positions[0], game.line)
    return Hint(plain_hint(game.position), winnable=False if game.position.status == "stuck" else None)


async def review(game: Game) -> Review:
    return await _reviews.to(game.positions[0], game.log)


async def par(deal: int, passes: int) -> int | None:
    return await _pars.to(deal, passes)
