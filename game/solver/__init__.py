"""An exact solver, on the engine and the standard library alone."""

from game.solver.par import shortest
from game.solver.search import solve
from game.solver.verdict import Verdict

__all__ = ["Verdict", "shortest", "solve"]
