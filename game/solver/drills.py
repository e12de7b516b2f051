"""Positions from real deals in which one pair is safe, for the lesson on the two habits."""

from dataclasses import dataclass
from itertools import accumulate

from game.engine import Move, Position
from game.engine.moves import cards_of
from game.engine.rules import PYRAMID_SIZE
from game.solver.advice import Why
from game.solver.casual import Habits
from game.solver.draws import DRAW_BUDGETS, random_winnable, winning_line
from game.solver.partners import COVER_COUNTS
from game.solver.reasons import Passes, Reason, no_partner_in, reason_for


@dataclass(frozen=True, slots=True)
class Level:
    habit: Habits
    cards_left: range
    proof_cards: range = range(2, 6)  # how many cards it takes to see that a pair loses
    least_pairs: int = 2


LEVELS = (
    Level(Habits.COUNT_PARTNERS, range(4, 11), range(2, 3)),
    Level(Habits.COUNT_PARTNERS, range(9, 17), range(2, 4)),
    Level(Habits.FREE_THE_MOST, range(8, 19)),
    Level(Habits.COUNT_PARTNERS, range(14, 23), range(3, 4)),
    Level(Habits.FREE_THE_MOST, range(15, 29)),
    Level(Habits.COUNT_PARTNERS, range(17, 29), range(4, 6)),
    Level(Habits.COUNT_PARTNERS, range(12, 29), range(3, 6), least_pairs=3),
)


@dataclass(frozen=True, slots=True)
class Drill:
    deal: int
    line: tuple[Move, ...]  # the moves that lead to the position
    habit: Habits
    safe: Move
    losing: tuple[Why, ...]  # every other pair on offer


def draw_drill(level: Level) -> Drill:
    """Follows the winning lines of random deals, until one comes to a choice that suits the level."""
    while True:
        deal = random_winnable(3)
        line = winning_line(deal, 3)
        positions = accumulate(line, Position.play, initial=Position.from_deal(deal))
        for index, (position, move) in enumerate(zip(positions, line, strict=False)):
            if position.left in level.cards_left and (losing := _losing_pairs(position, move, level)):
                return Drill(deal, line[:index], level.habit, move, losing)


def _losing_pairs(position: Position, safe: Move, level: Level) -> tuple[Why, ...]:
    """Returns the other pairs on offer, if the level's habit would avoid them all."""
    pairs = position.legal_pairs()
    if safe not in pairs or len(pairs) < level.least_pairs:
        return ()
    losing = []
    for pair in pairs:
        if pair == safe:
            continue
        reason = _lesson_of(position, pair, safe, level.habit)
        if not reason or len(reason.cards) not in level.proof_cards:
            return ()
        losing.append(Why(pair, reason))
    return tuple(losing)


def _lesson_of(position: Position, pair: Move, safe: Move, habit: Habits) -> Reason | None:
    if habit == Habits.COUNT_PARTNERS:
        return no_partner_in(position.play(pair))
    # The two pairs must share the waste card, so that they differ only in the pyramid card that goes.
    places, safe_places = (sorted(map(position.cards.index, cards_of(move))) for move in (pair, safe))
    if places[1] < PYRAMID_SIZE or places[1] != safe_places[1]:
        return None
    if COVER_COUNTS[places[0]] >= COVER_COUNTS[safe_places[0]]:
        return None
    reason = reason_for(position.play(pair), DRAW_BUDGETS[3])
    return reason if isinstance(reason, Passes) else None
