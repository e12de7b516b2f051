"""Gets hints, reviews and par from the solver.

Identical requests share a search. Each raises a Refusal if the solver is busy.
"""

from async_lru import alru_cache

from game.engine import Game, Move, Position
from game.services import solving
from game.services.errors import refusal_for
from game.solver.detours import detours_in
from game.solver.draws import par_of
from game.solver.hints import Hint, exact_hint_after
from game.solver.mistakes import kinds_of_mistake
from game.solver.pool import SolverBusy
from game.solver.review import Review, review_log

# Without this limit, reviews could fill the solver's whole queue.
REVIEWS_AT_ONCE = 4


async def hint(game: Game) -> Hint:
    return await _exact_hint(game.positions[0], game.line)


@alru_cache(maxsize=2048)
async def _exact_hint(start: Position, line: tuple[Move, ...]) -> Hint:
    return await solving.run(exact_hint_after, start, line)


async def review(
    deal: int, passes: int, log: str, *, wins_only: bool
) -> tuple[tuple[Move, ...], Review] | None:
    """Returns the parsed log and its review, or None for a loss if `wins_only`. Raises BadLog."""
    question = deal, passes, log, wins_only
    if _review.cache_parameters()["tasks"] >= REVIEWS_AT_ONCE and not _review.cache_contains(*question):
        raise refusal_for(SolverBusy(), "unavailable")
    return await _review(*question)


@alru_cache(maxsize=128)
async def _review(
    deal: int, passes: int, log: str, wins_only: bool
) -> tuple[tuple[Move, ...], Review] | None:
    return await solving.run(review_log, deal, passes, log, wins_only)


async def detours(deal: int, passes: int, line: tuple[Move, ...]) -> list[tuple[int, int]]:
    if _detours.cache_parameters()["tasks"] >= 2 and not _detours.cache_contains(deal, passes, line):
        raise refusal_for(SolverBusy(), "unavailable")
    return await _detours(deal, passes, line)


@alru_cache(maxsize=256)
async def _detours(deal: int, passes: int, line: tuple[Move, ...]) -> list[tuple[int, int]]:
    return await solving.run(detours_in, deal, passes, line)


async def mistakes(losses: tuple[tuple[int, str], ...]) -> list[str]:
    """Returns the kinds of mistake that lost these games. One such search runs at a time."""
    if _mistakes.cache_parameters()["tasks"] and not _mistakes.cache_contains(losses):
        raise refusal_for(SolverBusy(), "unavailable")
    return await _mistakes(losses)


@alru_cache(maxsize=256)
async def _mistakes(losses: tuple[tuple[int, str], ...]) -> list[str]:
    return await solving.run(kinds_of_mistake, losses)


@alru_cache(maxsize=4096)
async def par(deal: int, passes: int) -> int | None:
    return await solving.run(par_of, deal, passes)
