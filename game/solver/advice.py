"""A losing move with its reason, and what a winning line does instead."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import Card, Move, Position
from game.engine.moves import cards_of
from game.solver.lines import KINGS
from game.solver.reasons import Passes, Reason


@dataclass(frozen=True, slots=True)
class Aim:
    """A pair that a win makes later on."""

    card: Card
    partner: Card
    must_be_freed: bool = False  # the card is covered, and its partner is in the talon


@dataclass(frozen=True, slots=True)
class Why:
    move: Move | None  # None for a deal that never could be won
    reason: Reason  # for the position after the move
    better: Move | None = None
    aim: Aim | None = None


def advise(position: Position, move: Move, reason: Reason, winning_line: Sequence[Move]) -> Why:
    """Takes the position before the losing move, and a line that wins from there."""
    better = _first_choice(position, winning_line)
    later = [cards_of(each) for each in winning_line if each != better and len(cards_of(each)) == 2]
    if isinstance(reason, Passes):
        return Why(move, reason, better, _card_to_free(position, reason, later))
    return Why(move, reason, better, _card_to_save(move, reason, later))


def _first_choice(position: Position, line: Sequence[Move]) -> Move:
    """Skips the pyramid's Kings where they can wait, since removing one decides nothing."""
    choice = next(move for move in line if move not in KINGS or move in position.talon)
    return choice if choice in position.legal_moves() else line[0]


def _card_to_save(move: Move, reason: Reason, pairs: list[tuple[Card, ...]]) -> Aim | None:
    """Finds the card of the losing pair that a card of the reason needs."""
    for pair in pairs:
        for spent, needy in (pair, pair[::-1]):
            if spent in cards_of(move) and needy in reason.cards:
                return Aim(spent, needy)
    return None


def _card_to_free(position: Position, reason: Passes, pairs: list[tuple[Card, ...]]) -> Aim | None:
    """Finds the talon card that the late card meets in time, or else the last one that the win takes."""
    draws = [
        Aim(card, partner, must_be_freed=card not in position.free_cards)
        for pair in pairs
        for card, partner in (pair, pair[::-1])
        if partner in position.talon
    ]
    in_time = [aim for aim in draws if aim.card in reason.late]
    return (in_time or draws)[-1] if draws else None
