"""Finds, starts and stops the programs that tests need."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class MissingProgram(Exception):
    """The suite turns this into a skip that says what to install."""


def find_program(*names, package):
    # Debian keeps PostgreSQL's programs off the PATH, and nginx off a user's.
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), os.environ["PATH"]]
    folders += ["/usr/sbin", Path(sys.prefix, "gecko/bin")]
    for name in names:
        if found := shutil.which(name, path=os.pathsep.join(map(str, folders))):
            return found
    raise MissingProgram(f"{names[0]} was not found: install {package}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"{condition} was still false after {seconds} s"
        time.sleep(0.03)
    return value


class Service:
    """A server in a child process. It keeps its port, so it can be stopped and started again."""

    stop_signal = signal.SIGTERM

    def __init__(self, port=None):
        self.port = port or free_port()
        self.process = None
        self._output = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def launch(self, command, **options):
        self.process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=self._output, stderr=subprocess.STDOUT, **options
        )
        try:
            wait_until(lambda: self.process.poll() is not None or self.is_ready(), seconds=90)
            assert self.process.poll() is None, self.output
        except BaseException:
            self.kill()
            raise
        return self

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    @property
    def output(self):
        self._output.seek(0)
        return self._output.read()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        self._output.close()
