"""The one notation for moves: `6h+7s`, `Kd`, `turn`, `undo` and `redo`."""

import sys
from typing import TypeAlias

from game.engine.cards import DECK, Card, value_of
from game.engine.errors import PlayerError, gettext_noop

Move: TypeAlias = str

TURN: Move = "turn"
UNDO: Move = "undo"
REDO: Move = "redo"


class UnreadableMove(PlayerError, ValueError):
    """The text is not in the move notation."""


class IllegalMove(PlayerError, ValueError):
    """The move can be read, but the rules forbid it here."""


def removal(*cards: Card) -> Move:
    """The move that removes these cards, lower rank first."""
    return sys.intern("+".join(sorted(cards, key=lambda card: (value_of(card), card))))


def cards_of(move: Move) -> tuple[Card, ...]:
    """The cards that a move removes: none for a turn, an undo or a redo."""
    return () if move in (TURN, UNDO, REDO) else tuple(move.split("+"))


_SPELLINGS: dict[str, Move] = {
    **{word: word for word in (TURN, UNDO, REDO, *DECK)},
    **{f"{first}+{second}": removal(first, second) for first in DECK for second in DECK},
}


def parse_move(text: str) -> Move:
    """The move as it is stored and sent. A pair is read in either order."""
    try:
        return _SPELLINGS[text]
    except KeyError:
        # Translators: The five examples are code, and stay in English.
        raise UnreadableMove(gettext_noop("A move is written like 6h+7s, Kd, turn, undo or redo.")) from None
