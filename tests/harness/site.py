"""The real site, served by Daphne in a child process."""

import os
import re
import signal
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import pairwise
from urllib.parse import urlencode

import psutil
from websockets.sync.client import connect

from tests.harness.processes import ROOT, Service, wait_until
from tests.harness.serve import RENEWED


class Site(Service):
    folder = ROOT

    def __init__(self, *arguments, clock=None, program=None, **environment):
        super().__init__()
        self.program = program or [sys.executable, "-m", "tests.harness.serve" if clock else "manage"]
        self.arguments = arguments
        self._started_before = 0
        self.environment = {"DJANGO_SETTINGS_MODULE": "pyramid_site.settings", **environment}
        if clock:
            self.environment["TEST_CLOCK_FILE"] = str(clock.offset_file)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        environment = os.environ | self.environment
        environment.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        command = [*self.program, "serve", "--port", str(self.port), *self.arguments]
        self._started_before = self.workers_started
        return self.launch(command, env=environment, cwd=self.folder)

    def is_ready(self):
        # The first worker answers alone, but sockets that it takes are moved when the others arrive.
        wanted = int(dict(pairwise(self.arguments)).get("--workers", 1))
        if wanted > 1 and self.workers_started - self._started_before < wanted:
            return False
        with suppress(OSError):  # Docker accepts a connection before the site is listening.
            return super().is_ready() and self.get("/healthz").status

    @property
    def workers_started(self):
        return self.output.count("is serving")

    def forget(self):
        """Closes its sockets and renews its runtime, so that the next test finds it as if it were new."""
        renewals = self.output.count(RENEWED)
        self.process.send_signal(signal.SIGUSR1)
        wait_until(lambda: self.output.count(RENEWED) > renewals)

    def open_socket(self, path, headers, origin, **options):
        options = {"origin": origin, "proxy": None, "max_queue": None, "open_timeout": 30} | options
        return connect(
            self.url.replace("http", "ws") + path, additional_headers=headers, **options
        ).__enter__()

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if "--multiprocessing-fork" in child.cmdline()]

    def page_process(self):
        """That of a site with one worker. None while it is being replaced."""
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if child.status() != "zombie" and child.nice() > os.nice(0) and "-P" not in child.cmdline():
                    return child
        return None

    def get(self, path, **headers):
        return self.request("GET", path, None, headers)

    def post(self, path, form=(), session="", **headers):
        token = "t" * 32
        headers |= {"Cookie": f"csrftoken={token}; sessionid={session}", "X-CSRFToken": token}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        return self.request("POST", path, form if isinstance(form, str) else urlencode(form), headers)

    def connection(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=60)

    def request(self, method, path, body, headers):
        """The response, with its body read into `text`. An underscore in a header's name is a hyphen."""
        with closing(self.connection()) as connection:
            connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
            return response


def session_of(response):
    return re.search(r"sessionid=(\w+)", " ".join(response.headers.get_all("Set-Cookie")))[1]


def run_command(*arguments, program=(sys.executable, "-m", "manage"), **environment):
    """Runs `pyramid-race` to its end, with its errors in `stdout`."""
    return subprocess.run(
        [*program, *map(str, arguments)],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "pyramid_site.settings"} | environment,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=120,
        check=False,
    )
