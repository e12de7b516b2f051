"""A cache of the solver's answers, so that a question asked twice is worked out once."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from threading import Lock
from typing import Any, Generic, TypeVar

from game.services import solving
from game.solver.pool import SolverBusy

Answer = TypeVar("Answer")


class Answers(Generic[Answer]):
    """Holds futures, so that those who ask while a job is still running share it too.

    `most_running` keeps one kind of question from taking the whole of the solver's queue.
    """

    def __init__(self, job: Callable[..., Answer], size: int, most_running: int | None = None) -> None:
        self._job, self._size, self._most_running = job, size, most_running
        self._futures: OrderedDict[Hashable, Future[Answer]] = OrderedDict()
        self._running: set[Future[Answer]] = set()
        self._lock = Lock()

    async def to(self, *question: Hashable) -> Answer:
        """What the job returns for these arguments. May raise SolverBusy."""
        with self._lock:
            future = self._futures.get(question)
            if future is None or (future.done() and future.exception()):
                future = self._futures[question] = self._submit(question)
            self._futures.move_to_end(question)
            if len(self._futures) > self._size:
                self._futures.popitem(last=False)
        if future.done():
            return future.result()
        # Shielded, so that one asker who leaves does not cancel the job for the others.
        return await asyncio.shield(asyncio.wrap_future(future))

    def _submit(self, question: tuple[Any, ...]) -> Future[Answer]:
        if len(self._running) == self._most_running:
            raise SolverBusy
        future = solving.pool.submit(self._job, *question)
        self._running.add(future)
        future.add_done_callback(self._running.discard)
        return future
