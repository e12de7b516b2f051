"""A solver process: it reads pickled calls from its parent and writes back their outcomes."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeAlias

Call: TypeAlias = tuple[Callable[..., Any], tuple[Any, ...]]
Outcome: TypeAlias = tuple[Any, Exception | None]

NICENESS = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, whose exit ends this process
    if sys.platform != "win32":
        os.nice(NICENESS)
    calls: SimpleQueue[Call] = SimpleQueue()
    Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        function, args = calls.get()
        try:
            outcome: Outcome = function(*args), None
        except Exception as error:
            outcome = None, error
        sys.stdout.buffer.write(pickle.dumps(outcome))
        sys.stdout.buffer.flush()


def _listen(calls: SimpleQueue[Call]) -> None:
    # However the parent ends, its end of the pipe closes. This thread sees that even in mid-search.
    try:
        with suppress(EOFError):
            while True:
                calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
