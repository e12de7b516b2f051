"""This process's one solver pool. Its workers start on first use."""

from django.conf import settings

from game import metrics
from game.solver.pool import SolverPool

pool = SolverPool(
    settings.SOLVER_WORKERS,
    on_finished=lambda job, seconds: metrics.SOLVER_SECONDS.labels(job).observe(seconds),
)
