"""Random deals that are the same on every run, so that no test passes or fails by the luck of its cards."""

import secrets
from random import Random

from game.solver.pool import _Worker


def run_seeded(seed, job, arguments):
    """Runs in a solver process."""
    secrets.randbelow = Random(seed).randrange
    return job(*arguments)


class SeededDeals:
    """Counts the draws in files beside the clock's, so that no two of a test's servers draw the same deal."""

    def __init__(self, clock_file):
        self._folder = clock_file.with_name("draws")
        self._folder.mkdir(exist_ok=True)

    def start_over(self):
        for tally in self._folder.iterdir():
            tally.write_bytes(b"")

    def install(self, replace=setattr):
        call = _Worker.call

        def call_seeded(worker, job, arguments):
            return call(worker, run_seeded, (self._next_seed(job.__name__), job, arguments))

        replace(_Worker, "call", call_seeded)
        replace(secrets, "randbelow", lambda limit: Random(self._next_seed("any")).randrange(limit))

    def _next_seed(self, kind):
        with (self._folder / kind).open("ab", buffering=0) as tally:
            tally.write(b".")
            return f"{kind} {tally.tell()}"
