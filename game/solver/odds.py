"""How many deals can be won, by a player who sees every card."""

from math import sqrt
from statistics import NormalDist

# Deals 1 to this, each solved with no budget. docs/solver.md has the commands.
DEALS_MEASURED = 100_000
WINNABLE = {3: 65_834, 1: 3_846}  # by passes


def confidence_interval(won: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds up for small samples and for shares near 0 or 1."""
    z = NormalDist().inv_cdf(0.975)
    middle = won + z * z / 2
    spread = z * sqrt(won * (total - won) / total + z * z / 4)
    return max(0, (middle - spread) / (total + z * z)), min(1, (middle + spread) / (total + z * z))
