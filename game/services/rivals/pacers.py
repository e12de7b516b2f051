"""Computers that play a deal at a set pace. They are on no leaderboard and in no count."""

from functools import lru_cache
from itertools import accumulate
from math import log
from random import Random

from django.utils.crypto import salted_hmac

from game.engine import TURN, Game, Move, Position
from game.models.attempt import TimedLog
from game.services import solving
from game.services.rivals.ghosts import Ghost, progress_along
from game.solver import solve

# Milliseconds a move. No player's name can hold a bracket.
FAST, STEADY, SLOW = 1_000, 2_000, 4_000
PACES = {"Falcon (computer)": FAST, "Camel (computer)": STEADY, "Scarab (computer)": SLOW}
UNEVENNESS = 0.5


@lru_cache(maxsize=400)
def for_deal(deal: int) -> list[Ghost]:
    """Fastest first. A first call waits for the solver."""
    line = solving.wait_for(solve, Position.from_deal(deal)).line
    return [run(deal, 3, line, pace) for pace in PACES.values()] if line else []


def run(deal: int, passes: int, line: tuple[Move, ...], pace: float) -> Ghost:
    """The winning line at about that many milliseconds a move, by the computer whose pace is nearest."""
    name, timed_log = play(deal, line, pace)
    return Ghost(name, "computer", timed_log[-1][1], progress_along(Game.from_deal(deal, passes), timed_log))


def play(deal: int, line: tuple[Move, ...], pace: float) -> tuple[str, TimedLog]:
    """Returns that computer's name, and its moves with their times."""
    name = min(PACES, key=lambda each: abs(log(PACES[each] / pace)))
    # A secret seed: whoever could redo these draws could read the turns of the stock from the times.
    chance = Random(salted_hmac("pacers", f"{deal} {name}").digest())
    efforts = [_effort(move) * chance.lognormvariate(0, UNEVENNESS) for move in line]
    scale = pace * chance.uniform(0.95, 1.05) * len(line) / sum(efforts)
    return name, list(zip(line, (round(effort * scale) for effort in accumulate(efforts)), strict=True))


def _effort(move: Move) -> float:
    """A pair takes longer to find than a King, and a turn of the stock takes no finding."""
    return 1 if move == TURN else 2.2 if "+" in move else 1.4
