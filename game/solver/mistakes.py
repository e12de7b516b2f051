"""The kinds of mistake that lost a few games."""

from collections.abc import Sequence
from itertools import pairwise

from game.engine import Game
from game.solver.review import Judge


def kinds_of_mistake(games: Sequence[tuple[int, str]]) -> list[str]:
    """Returns the kind of reason for the move that lost each game, given as a deal and its log.

    A game has none if it was given up while it could be won, or if its deal never could be. The games share
    one judge's time, so the last ones may go unjudged.
    """
    judge, kinds = Judge(), []
    for deal, log in games:
        line = Game.from_deal(deal).replay(log.split()).positions
        judge.settle(line)
        for before, after in pairwise(line):
            is_the_mistake = judge.winnable.get(before) and judge.winnable.get(after) is False
            if is_the_mistake and (why := judge.why_lost(after)):
                kinds.append(why.reason.kind)
    return kinds
