"""Keeps several workers on one port. SIGHUP replaces them one at a time; SIGTERM drains them all."""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from prometheus_client.multiprocess import mark_process_dead

from pyramid_site.server import worker
from pyramid_site.server.balance import Balance

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2
START_SECONDS = 60
STOP_SECONDS = 15


def supervise(listener: socket.socket, overrides: dict[str, object], size: int) -> bool:
    """Runs the workers until told to stop. Returns False if they could not start at all."""
    with tempfile.TemporaryDirectory(prefix="pyramid-metrics-") as metrics_folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_folder
        return _Supervisor(listener, overrides, size).run(size)


class _Supervisor:
    def __init__(self, listener: socket.socket, overrides: dict[str, object], size: int) -> None:
        self._listener, self._overrides = listener, overrides
        # There is one slot more than workers, for a successor that starts before the old worker stops.
        self._reports = multiprocessing.get_context("spawn").RawArray("d", 2 * (size + 1))
        self._slots: dict[BaseProcess, int] = {}
        self._workers: list[BaseProcess] = []
        self._outdated: list[BaseProcess] = []
        self._is_stopping = False

    def run(self, size: int) -> bool:
        signal.signal(signal.SIGHUP, lambda *_: self._outdated.extend(self._workers))
        for stop_signal in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop_signal, lambda *_: setattr(self, "_is_stopping", True))
        try:
            if not all(self._add() for _ in range(size)):
                return False
            while not self._is_stopping:
                wait([each.sentinel for each in self._workers], POLL_SECONDS)
                self._replace_workers(size)
            return True
        finally:
            self._listener.close()
            self._retire(*self._workers)

    def _replace_workers(self, size: int) -> None:
        for dead in [each for each in self._workers if not each.is_alive()]:
            logger.error("Worker %s ended with code %s, and will be replaced", dead.pid, dead.exitcode)
            self._retire(dead)
        if len(self._workers) < size:
            self._add()
        # The old worker goes only once its successor is serving.
        elif self._outdated and (old := self._outdated.pop()) in self._workers and self._add():
            self._retire(old)

    def _add(self) -> bool:
        # Spawned, not forked: a new worker reads the code afresh, and shares no connection or thread.
        context = multiprocessing.get_context("spawn")
        hear_ready, tell_ready = context.Pipe(duplex=False)
        slot = min(set(range(len(self._reports) // 2)) - set(self._slots.values()))
        balance = Balance(self._reports, slot)
        process = context.Process(
            target=worker.serve, args=(self._listener, self._overrides, tell_ready, balance)
        )
        process.start()
        tell_ready.close()
        with hear_ready, suppress(EOFError):
            # The wait is bounded, because no dead worker is replaced and no signal is obeyed meanwhile.
            if hear_ready.poll(START_SECONDS):
                hear_ready.recv()
                self._workers.append(process)
                self._slots[process] = slot
                logger.info("Worker %s is serving", process.pid)
                return True
            logger.error(
                "Worker %s is not serving after %s s, and will be killed", process.pid, START_SECONDS
            )
            process.kill()
        process.join()
        logger.error("A new worker could not start")
        return False

    def _retire(self, *processes: BaseProcess) -> None:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join(STOP_SECONDS)
            process.kill()
            process.join()
            self._workers.remove(process)
            del self._slots[process]
            mark_process_dead(process.pid)  # type: ignore[no-untyped-call]
