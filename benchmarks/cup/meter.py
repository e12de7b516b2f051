"""Measures the CPU time that a site spends on a stretch of the benchmark."""

import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any

from benchmarks.crowd.measures import cpu_seconds
from tests.harness.processes import find_program


@dataclass
class Reading:
    cpu_seconds: float = 0
    seconds: float = 0


@dataclass(frozen=True)
class Meter:
    site: Any
    profiles: Path | None  # The folder for py-spy's stacks, if they are wanted.

    @contextmanager
    def reading(self) -> Iterator[Reading]:
        """Yields a reading, which is filled in when the block ends."""
        reading, cpu, began = Reading(), cpu_seconds(self.site), monotonic()
        yield reading
        reading.cpu_seconds, reading.seconds = cpu_seconds(self.site) - cpu, monotonic() - began

    @contextmanager
    def profile(self, stretch: str) -> Iterator[None]:
        """Samples whichever thread holds the interpreter, in each of the site's processes."""
        if not self.profiles:
            yield
            return
        self.profiles.mkdir(parents=True, exist_ok=True)
        command = [find_program("py-spy", package="py-spy"), "record", "--pid", str(self.site.process.pid)]
        command += ["--subprocesses", "--gil", "--nonblocking", "--nolineno", "--full-filenames"]
        command += ["--rate", "200", "--format", "raw", "--output", str(self.profiles / f"{stretch}.txt")]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as sampler:
            try:
                yield
            finally:
                sampler.send_signal(signal.SIGINT)
