"""PgBouncer in transaction mode, in front of the tests' PostgreSQL."""

import os
import tempfile
from pathlib import Path

from tests.harness.processes import Service, find_program

SETTINGS = """
[databases]
pyramid = host=127.0.0.1 port={upstream} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
min_pool_size = 4
server_round_robin = 1
"""


class PgBouncer(Service):
    def __init__(self, postgres):
        super().__init__()
        self.upstream, self.url = postgres.port, f"postgres://postgres@127.0.0.1:{self.port}/pyramid"

    def start(self):
        with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
            Path(file.name).write_text(SETTINGS.format(upstream=self.upstream, port=self.port))
            Path(file.name).chmod(0o644)
            program = find_program("pgbouncer", package="pgbouncer")
            return self.launch([program, file.name], user="nobody" if os.geteuid() == 0 else None)
