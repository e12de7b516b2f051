"""A worker's one solver pool, which its sockets and its page process share."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any, TypeAlias, TypeVar

from django.conf import settings
from django.db import connection

from game import metrics
from game.services.errors import refusal_for
from game.solver.pool import SolverBusy, SolverPool

Result = TypeVar("Result")
# Takes a job, its arguments, and whether it may wait in a full queue.
Submit: TypeAlias = Callable[[Callable[..., Any], tuple[Any, ...], bool], Future[Any]]

_elsewhere: Submit | None = None


@cache
def pool() -> SolverPool:
    return SolverPool(
        settings.SOLVER_WORKERS,
        on_finished=lambda job, seconds: metrics.SOLVER_SECONDS.labels(job).observe(seconds),
    )


def hand_jobs_to(submit: Submit) -> None:
    """Sends this process's jobs to another's pool, so that one queue decides which job goes first."""
    global _elsewhere
    _elsewhere = submit


def _submit(job: Callable[..., Result], args: tuple[Any, ...], patient: bool) -> Future[Result]:
    return _elsewhere(job, args, patient) if _elsewhere else pool().submit(job, *args, patient=patient)


async def run(job: Callable[..., Result], *args: Any, patient: bool = False) -> Result:
    """Runs the job in the solver pool. Raises a Refusal if the queue is full, unless `patient`."""
    try:
        return await asyncio.wrap_future(_submit(job, args, patient))
    except SolverBusy as error:
        raise refusal_for(error, "unavailable") from None


def wait_for(job: Callable[..., Result], *args: Any) -> Result:
    """Runs the job and blocks this thread until it is done, however long the queue is."""
    release_connection()
    try:
        return _submit(job, args, patient=True).result()
    except SolverBusy as error:
        raise refusal_for(error, "unavailable") from None


def release_connection() -> None:
    """Gives this thread's connection back to the pool, so that waiting for the solver holds none."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
