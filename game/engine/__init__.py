"""The rules of Pyramid Solitaire as immutable values, on the standard library alone."""

from game.engine.cards import DECK, Card, value_of
from game.engine.deals import LAST_DEAL, deal_cards
from game.engine.history import Game
from game.engine.moves import REDO, TURN, UNDO, IllegalMove, Move, UnreadableMove, parse_move
from game.engine.rules import Position, Status

__all__ = [
    "DECK",
    "LAST_DEAL",
    "REDO",
    "TURN",
    "UNDO",
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "Position",
    "Status",
    "UnreadableMove",
    "deal_cards",
    "parse_move",
    "value_of",
]
