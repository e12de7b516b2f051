"""Games come first: pages get only the share of the process's time that moves leave over.

While a page's thread computes, the sockets' loop waits for the interpreter at every system call. So a page's
work is followed by a rest, which grows with the number of moves a second. With no game on, there is none.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection

Item = TypeVar("Item")

# About as many moves as one process can referee in a second, and what pages get even then.
MOVES_A_SECOND_AT_FULL_LOAD = 1000
SMALLEST_SHARE = 0.1
# Long work rests after each slice of this length.
SLICE_SECONDS = 0.002


class SpareTime:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._thread = threading.local()
        self.reset()

    def reset(self) -> None:
        self.moves = 0  # since the load was last measured
        self._share = 1.0
        self._measured_at = self._rested_at = time.monotonic()

    async def measure_load(self) -> None:
        now = time.monotonic()
        load = self.moves / (now - self._measured_at) / MOVES_A_SECOND_AT_FULL_LOAD
        self._share, self.moves, self._measured_at = max(SMALLEST_SHARE, 1 - load), 0, now

    @property
    def rest_seconds(self) -> float:
        """How long pages must wait before they do more work."""
        return max(0, self._rested_at - time.monotonic())

    def spend(self, seconds: float) -> None:
        with self._lock:
            self._rested_at = max(self._rested_at, time.monotonic()) + seconds * (1 / self._share - 1)

    @contextmanager
    def charging(self) -> Iterator[None]:
        """Charges for the CPU time that this thread uses meanwhile, and has `paced` rest on it."""
        self._thread.charged_to = time.thread_time()
        try:
            yield
        finally:
            self.spend(time.thread_time() - self._thread.charged_to)
            self._thread.charged_to = None

    def paced(self, items: Iterable[Item]) -> Iterator[Item]:
        """Yields the items, and on a page's thread rests between them. It never rests in a transaction."""
        if getattr(self._thread, "charged_to", None) is None or connection.in_atomic_block:
            yield from items
            return
        for item in items:
            if (used := time.thread_time() - self._thread.charged_to) > SLICE_SECONDS:
                self._thread.charged_to += used
                self.spend(used)
                time.sleep(self.rest_seconds)
            yield item


spare_time = SpareTime()
paced = spare_time.paced
