"""A bounded pool of solver processes.

The standard process pool would import the server's main module, and so Django, into every worker. loky does
not, but both fail every queued job when one worker dies, and leave a busy worker behind a killed parent.
"""

import os
import pickle
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from queue import PriorityQueue
from subprocess import PIPE, Popen
from threading import Lock, Thread
from typing import Any, TypeAlias, TypeVar

from game.engine.errors import PlayerError, gettext_noop
from game.solver.worker import Outcome

Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])
Job: TypeAlias = tuple[Future[Any], Callable[..., Any], tuple[Any, ...]]
OnFinished: TypeAlias = Callable[[str, float], None]

JOBS_PER_WORKER = 16
LONG_JOBS = 4

_long_running: set[Callable[..., Any]] = set()
_urgent: set[Callable[..., Any]] = set()


class SolverBusy(PlayerError):
    def __init__(self, message: str = gettext_noop("The solver is busy. Try again in a moment.")) -> None:
        super().__init__(message)


def long_running(function: Function) -> Function:
    """Marks a job that may take seconds. These share a process of their own, and hold up no others."""
    _long_running.add(function)
    return function


def urgent(function: Function) -> Function:
    """Marks a job without which nobody can play. These go first, and no others can fill their queue."""
    _urgent.add(function)
    return function


class SolverPool:
    def __init__(self, workers: int, on_finished: OnFinished | None = None) -> None:
        self._quick = _Lane(workers, workers * JOBS_PER_WORKER, on_finished)
        self._long = _Lane(1, LONG_JOBS, on_finished)

    @property
    def backlog(self) -> int:
        """How many jobs are waiting or running."""
        return self._quick.backlog + self._long.backlog

    def submit(self, function: Callable[..., Result], *args: Any, patient: bool = False) -> Future[Result]:
        """Runs a module-level function in a worker. A full queue raises SolverBusy, unless `patient`."""
        future: Future[Result] = Future()
        lane = self._long if function in _long_running else self._quick
        lane.add((future, function, args), patient=patient)
        return future

    def close(self) -> None:
        """Ends the workers at once. Unfinished jobs fail with SolverBusy."""
        self._quick.close()
        self._long.close()


class _Lane:
    """A queue, and the workers that serve it: each is a process, and a thread that waits for it."""

    def __init__(self, size: int, capacity: int, on_finished: OnFinished | None) -> None:
        self._backlogs = {True: 0, False: 0}  # of the urgent jobs, and of the others
        self._size, self._capacity, self._on_finished = size, capacity, on_finished
        self._jobs: PriorityQueue[tuple[bool, int, Job | None]] = PriorityQueue()
        self._tickets = count()
        self._workers: dict[_Worker, Thread] = {}
        self._lock = Lock()
        self._closed = False

    @property
    def backlog(self) -> int:
        return sum(self._backlogs.values())

    def add(self, job: Job, *, patient: bool) -> None:
        is_urgent = job[1] in _urgent
        with self._lock:
            if self._closed or (self._backlogs[is_urgent] >= self._capacity and not patient):
                raise SolverBusy
            self._backlogs[is_urgent] += 1
            self._jobs.put((not is_urgent, next(self._tickets), job))
            if len(self._workers) < min(self._size, self.backlog):
                worker = _Worker()
                self._workers[worker] = Thread(target=self._serve, args=(worker,), name="solver", daemon=True)
                self._workers[worker].start()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for worker in self._workers:
            worker.retire()
            self._jobs.put((True, next(self._tickets), None))
        for thread in self._workers.values():
            thread.join()

    def _serve(self, worker: "_Worker") -> None:
        while job := self._jobs.get()[2]:
            future, function, args = job
            wanted, began = future.set_running_or_notify_cancel(), time.perf_counter()
            result, error = worker.call(function, args) if wanted else (None, None)
            with self._lock:
                self._backlogs[function in _urgent] -= 1
            if not wanted:
                continue
            if self._on_finished:
                self._on_finished(function.__name__, time.perf_counter() - began)
            if error:
                future.set_exception(error)
            else:
                future.set_result(result)
        worker.discard_process()


class _Worker:
    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._lock = Lock()
        self._retired = False

    def call(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Outcome:
        """The result, or the error. If the process dies, a new one gets one more try."""
        for _ in range(2):
            try:
                return self._exchange(pickle.dumps((function, args)))
            except (OSError, EOFError, pickle.UnpicklingError):
                self.discard_process()
            except Exception as error:
                return None, error
        return None, SolverBusy(
            gettext_noop("The solver stopped before it had an answer. Try again in a moment.")
        )

    def retire(self) -> None:
        with self._lock:
            self._retired = True
            if self._process:
                self._process.kill()

    def discard_process(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
            process.wait()

    def _exchange(self, call: bytes) -> Outcome:
        with self._lock:
            if self._retired:
                raise SolverBusy(gettext_noop("The solver has shut down."))
            process = self._process = self._process or Popen(
                [sys.executable, "-P", "-m", "game.solver.worker"],
                stdin=PIPE,
                stdout=PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            )
        assert process.stdin
        assert process.stdout
        process.stdin.write(call)
        process.stdin.flush()
        outcome: Outcome = pickle.load(process.stdout)
        return outcome
