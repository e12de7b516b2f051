"""Games that go wrong, for the tests of hints and reviews."""

from game.engine import Game
from game.solver import solve
from game.solver.hints import plain_hint

UNWINNABLE_DEAL = 2
TRICKY_DEAL = 1  # can be won, but not by taking every pair in sight


def play_greedily(deal, passes=3):
    game = Game.from_deal(deal, passes)
    while move := plain_hint(game.position):
        game = game.play(move)
    return game


def losing_index(game):
    """Where in the line the win was lost, found by solving every position."""
    return [solve(position).winnable for position in game.positions].index(False) - 1
