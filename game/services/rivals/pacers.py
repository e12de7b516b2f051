"""Computers that play a deal at a set pace. They are on no leaderboard and are not counted as players."""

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

# Paces are in milliseconds a move. Players' names cannot contain brackets, so none can match these.
FAST, STEADY, SLOW = 1_000, 2_000, 4_000
PACES = {"Falcon (computer)": FAST, "Camel (computer)": STEADY, "Scarab (computer)": SLOW}
UNEVENNESS = 0.5


@lru_cache(maxsize=400)
def for_deal(deal: int) -> list[Ghost]:
    """Returns each computer's run at the deal, fastest first. The first call waits for the solver."""
    line = solving.wait_for(solve, Position.from_deal(deal)).line
    return [run(deal, 3, line, pace) for pace in PACES.values()] if line else []


def run(deal: int, passes: int, line: tuple[Move, ...], pace: float) -> Ghost:
    """Returns a ghost that plays the line at about `pace` ms a move, named for the nearest computer."""
    name, timed_log = play(deal, line, pace)
    return Ghost(name, "computer", timed_log[-1][1], progress_along(Game.from_deal(deal, passes), timed_log))


def play(deal: int, line: tuple[Move, ...], pace: float) -> tuple[str, TimedLog]:
    """Returns the name of the computer nearest to this pace, and its moves with their times."""
    name = min(PACES, key=lambda each: abs(log(PACES[each] / pace)))
    # A secret seed: whoever could redo these draws could read the turns of the stock from the times.
    chance = Random(salted_hmac("pacers", f"{deal} {name}").digest())
    efforts = [_effort(move) * chance.lognormvariate(0, UNEVENNESS) for move in line]
    scale = pace * chance.uniform(0.95, 1.05) * len(line) / sum(efforts)
    return name, list(zip(line, (round(effort * scale) for effort in accumulate(efforts)), strict=True))


def _effort(move: Move) -> float:
    """Returns a move's relative duration: a pair takes longest to find, then a King, then a turn."""
    return 1 if move == TURN else 2.2 if "+" in move else 1.4
