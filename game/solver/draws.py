"""Drawing deals that are proven winnable, and rating them."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from game.engine import LAST_DEAL, Move, Position
from game.solver.casual import Habits, win_share
from game.solver.par import shortest
from game.solver.pool import long_running, urgent
from game.solver.search import solve

# Each band's lowest share of casual games won. A band ends where the one before it begins.
WEEKDAY_FLOORS = (0.6, 0.45, 0.3, 0.18, 0.08, 0.02, 0.0)
# A daily is won at least half the time with both habits. The margin is twice the error of a simulated share.
HABITS_FLOOR = 0.55
DIFFICULTY_FLOORS = {  # by passes
    3: {"easy": 0.45, "medium": 0.08, "hard": 0.0},
    1: {"easy": 0.15, "medium": 0.01, "hard": 0.0},
}
# By passes. Another deal is cheaper than a long proof, above all where few can be won.
DRAW_BUDGETS = {3: 20_000, 1: 300}
PAR_BUDGET = 1_000_000


@dataclass(frozen=True, slots=True)
class Draw:
    deal: int
    win_share: float


@urgent
def random_winnable(passes: int, difficulty: str | None = None) -> int:
    """A deal that nobody can foresee. `difficulty` is "easy", "medium", "hard", or None for any."""
    if difficulty is not None and difficulty not in DIFFICULTY_FLOORS[passes]:
        raise ValueError("The difficulty is easy, medium or hard.")
    return next(
        deal
        for deal in _winnable_deals(passes)
        if difficulty is None or difficulty_of(win_share(deal, passes), passes).lower() == difficulty
    )


@urgent
def winning_line(deal: int, passes: int) -> tuple[Move, ...]:
    """For a deal that has just been drawn, whose proof is known to be short."""
    return solve(Position.from_deal(deal, passes), DRAW_BUDGETS[passes]).line


@urgent
def draw_daily(weekday: int) -> Draw:
    """A deal that rewards the habits, for a day of the week: from Monday (0), the easiest, to Sunday (6)."""
    draws = (Draw(deal, win_share(deal)) for deal in _winnable_deals(passes=3))
    return next(
        draw for draw in draws if weekday_of(draw.win_share) == weekday and rewards_the_habits(draw.deal)
    )


def rewards_the_habits(deal: int) -> bool:
    return win_share(deal, habits=Habits.BOTH) >= HABITS_FLOOR


def weekday_of(win_share: float) -> int:
    """The day of the week whose band holds this share of casual games won."""
    return next(weekday for weekday, floor in enumerate(WEEKDAY_FLOORS) if win_share >= floor)


def difficulty_of(win_share: float, passes: int = 3) -> str:
    """Easy, Medium or Hard."""
    floors = DIFFICULTY_FLOORS[passes]
    return next(name for name, floor in floors.items() if win_share >= floor).capitalize()


@long_running
def par_of(deal: int, passes: int = 3) -> int | None:
    """The fewest moves that win. None if none do, or if the proof would take too much memory."""
    return len(shortest(Position.from_deal(deal, passes), PAR_BUDGET).line) or None


def _winnable_deals(passes: int) -> Iterator[int]:
    while True:
        deal = secrets.randbelow(LAST_DEAL + 1)
        if solve(Position.from_deal(deal, passes), DRAW_BUDGETS[passes]).winnable:
            yield deal
