"""A PostgreSQL connection with a time limit, since psycopg waits for ever on a frozen or stalled server."""

from contextlib import suppress
from typing import Any

import psycopg
from psycopg.errors import _WaitTimeout

from pyramid_site.query_timeout import query_timeout


class ImpatientConnection(psycopg.Connection[Any]):
    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        if timeout is not None or not (seconds := query_timeout.get()):
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, seconds)
        except _WaitTimeout:
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=0.3)  # Otherwise a query waiting for a lock keeps its backend.
            self.pgconn.finish()
            raise psycopg.OperationalError(f"The database did not answer in {seconds} s.") from None
