"""Throwaway Redis and PostgreSQL servers."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager

import psutil
from django.db import connection

from tests.harness.processes import Service, find_program


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def start(self):
        program = find_program("redis-server", "valkey-server", package="redis-server")
        return self.launch([program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""])


class Postgres(Service):
    stop_signal = signal.SIGINT  # Its fast shutdown, which does not wait for clients.
    folder = None
    syncs = True

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def start(self):
        initdb, postgres = (find_program(name, package="postgresql") for name in ("initdb", "postgres"))
        # PostgreSQL refuses to run as root.
        options = {"cwd": "/", "user": "nobody" if os.geteuid() == 0 else None}
        if not self.folder:
            self.folder = tempfile.mkdtemp(prefix="pyramid-postgres-")
            if options["user"]:
                shutil.chown(self.folder, options["user"])
            flags = ["--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C", "--no-sync"]
            subprocess.run([initdb, *flags, self.folder], check=True, capture_output=True, **options)
        command = [postgres, "-D", self.folder, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        if not self.syncs:
            command += ["-c", "fsync=off"]
        return self.launch(command, **options)

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()
            if pool := getattr(connection, "pool", None):  # This process's own connections died too.
                connection.close()
                pool.check()

    @contextmanager
    def frozen(self):
        postmaster = psutil.Process(self.process.pid)
        postmaster.suspend()
        processes = [postmaster, *postmaster.children()]
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                process.resume()

    def is_ready(self):
        return self.client("pg_isready", check=False).returncode == 0

    def client(self, program, *arguments, check=True, **options):
        """Runs one of PostgreSQL's own programs against this server."""
        command = [find_program(program, package="postgresql"), "-h", "127.0.0.1", "-p", str(self.port)]
        return subprocess.run(
            [*command, "-U", "postgres", *arguments], check=check, capture_output=True, **options
        )

    def __exit__(self, *error):
        super().__exit__(*error)
        shutil.rmtree(self.folder)
