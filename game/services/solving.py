"""This process's one solver pool, which views and sockets share."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from django.conf import settings

from game import metrics
from game.solver.pool import SolverPool

Result = TypeVar("Result")


@cache
def pool() -> SolverPool:
    return SolverPool(
        settings.SOLVER_WORKERS,
        on_finished=lambda job, seconds: metrics.SOLVER_SECONDS.labels(job).observe(seconds),
    )


async def run(job: Callable[..., Result], *args: Any, patient: bool = False) -> Result:
    """Raises SolverBusy if the queue is full, unless `patient`."""
    return await asyncio.wrap_future(pool().submit(job, *args, patient=patient))
