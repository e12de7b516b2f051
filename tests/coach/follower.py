"""A casual player who has no solver, never sees the stock, and learns only from what Rewind says."""

from random import Random
from typing import NamedTuple

from game.engine import TURN
from game.engine.moves import cards_of, removal
from game.solver.casual import OVERLOOKS

SUNDAY_DEAL = 2411013676  # It is lost both for want of a partner and for want of passes.


class View(NamedTuple):
    """What is face up on the table."""

    places: dict  # the row and the column of each card in the pyramid
    waste: str | None
    moves: list

    def covers(self, card, other):
        if card not in self.places or other not in self.places:
            return False
        rows, columns = (
            own - others for own, others in zip(self.places[card], self.places[other], strict=True)
        )
        return rows > 0 and 0 <= columns <= rows


class Follower:
    """Takes Kings, then pairs within the pyramid, then the waste card, and chooses among them at random."""

    def __init__(self, seed):
        self._chance = Random(seed)
        self._losing, self._aim = set(), ()

    def hear(self, losing, better, aim):
        """Takes in a Rewind, and returns the move to make. `aim` is two cards, or none."""
        self._losing = (self._losing | {losing}) - {better, removal(*aim)}
        self._aim = tuple(aim)
        return better

    def choose(self, view):
        removals = [move for move in view.moves if move != TURN]
        if kings := [move for move in removals if len(cards_of(move)) == 1]:
            return kings[0]
        if removal(*self._aim) in removals:
            return removal(*self._aim)

        def serves_the_aim(move):
            return any(view.covers(card, wanted) for card in cards_of(move) for wanted in self._aim)

        def is_noticed(move):
            return (
                view.waste not in cards_of(move) or serves_the_aim(move) or self._chance.random() > OVERLOOKS
            )

        def appeal(move):
            return serves_the_aim(move), view.waste not in cards_of(move), self._chance.random()

        allowed = [
            move for move in removals if move not in self._losing and not {*cards_of(move)} & {*self._aim}
        ]
        if noticed := list(filter(is_noticed, allowed)):
            return max(noticed, key=appeal)
        return TURN if TURN in view.moves else (allowed or removals)[0]
