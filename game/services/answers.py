"""A cache of the solver's answers, so that a question asked twice is worked out once."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from threading import Lock
from typing import Generic, TypeVar

Answer = TypeVar("Answer")


class Answers(Generic[Answer]):
    """Holds futures, so that those who ask while a job is still running share it too."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._futures: OrderedDict[Hashable, Future[Answer]] = OrderedDict()
        self._lock = Lock()

    def ask(self, question: Hashable, submit: Callable[[], Future[Answer]]) -> Future[Answer]:
        with self._lock:
            future = self._futures.get(question)
            if future is None or (future.done() and future.exception()):
                future = self._futures[question] = submit()
            self._futures.move_to_end(question)
            if len(self._futures) > self._size:
                self._futures.popitem(last=False)
            return future

    async def wait(self, question: Hashable, submit: Callable[[], Future[Answer]]) -> Answer:
        # Shielded, so that one asker who leaves does not cancel the job for the others.
        return await asyncio.shield(asyncio.wrap_future(self.ask(question, submit)))
