"""A game: a log that only grows, and the position that it leads to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Self

from game.engine.cards import Card
from game.engine.errors import gettext_noop
from game.engine.moves import REDO, UNDO, IllegalMove, Move, parse_move
from game.engine.rules import PYRAMID_SIZE, Position


@dataclass(frozen=True, slots=True)
class Game:
    """Undo and redo move a cursor along the line of play; a new move cuts the line at the cursor."""

    _positions: tuple[Position, ...]
    _moves: tuple[Move, ...] = ()
    _cursor: int = 0
    log: tuple[Move, ...] = ()

    @classmethod
    def from_deal(cls, number: int, passes: int = 3) -> Self:
        return cls.from_position(Position.from_deal(number, passes))

    @classmethod
    def from_position(cls, position: Position) -> Self:
        return cls((position,))

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def line(self) -> tuple[Move, ...]:
        """The moves that lead to the position, without those that were undone."""
        return self._moves[: self._cursor]

    @property
    def positions(self) -> tuple[Position, ...]:
        """The first position, and the one after each move of the line."""
        return self._positions[: self._cursor + 1]

    def play(self, move: str) -> "Game":
        """The game with one more entry in its log. Raises UnreadableMove or IllegalMove."""
        move = parse_move(move)
        log = (*self.log, move)
        if move not in (UNDO, REDO):
            after = self.position.play(move)
            return Game((*self.positions, after), (*self.line, move), self._cursor + 1, log)
        if not self.position.left:
            raise IllegalMove(gettext_noop("The game is already won."))
        cursor = self._cursor + (1 if move == REDO else -1)
        if cursor < 0:
            raise IllegalMove(gettext_noop("There is nothing to undo."))
        if cursor > len(self._moves):
            raise IllegalMove(gettext_noop("There is nothing to redo."))
        return Game(self._positions, self._moves, cursor, log)

    def replay(self, log: Iterable[str]) -> "Game":
        return reduce(Game.play, log, self)


def cards_left_along(cards: Sequence[Card], log: Iterable[Move]) -> list[int]:
    """The pyramid's cards left at the start, and after each entry of a log that is known to be legal.

    It checks no rule, which makes it quick enough to follow every game of a large cup.
    """
    pyramid = set(cards[:PYRAMID_SIZE])
    line, cursor = [PYRAMID_SIZE], 0
    lefts = [PYRAMID_SIZE]
    for move in log:
        cursor += -1 if move == UNDO else 1
        if move not in (UNDO, REDO):
            removed = len(pyramid.intersection(move.split("+")))
            line[cursor:] = [line[cursor - 1] - removed]
        lefts.append(line[cursor])
    return lefts
