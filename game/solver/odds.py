"""How many deals can be won by a player who sees every card, and what the two habits are worth."""

from math import sqrt
from statistics import NormalDist

# Deals 1 to this, each solved with no budget. docs/solver.md has the commands.
DEALS_MEASURED = 100_000
WINNABLE = {3: 65_834, 1: 3_846}  # by passes

# The percentage of games that the simulated player wins at winnable deals, by its habits.
# `python -m benchmarks.coach habits --deals 1000` measures them.
HABITS_DEALS_MEASURED = 1_000
WON_WITH = {"neither": 34, "counting": 50, "freeing": 41, "both": 54}


def confidence_interval(won: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds up for small samples and for shares near 0 or 1."""
    z = NormalDist().inv_cdf(0.975)
    middle = won + z * z / 2
    spread = z * sqrt(won * (total - won) / total + z * z / 4)
    return max(0, (middle - spread) / (total + z * z)), min(1, (middle + spread) / (total + z * z))
