"""Django lets two servers that start at once migrate at once, and one of them then fails."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection

ADVISORY_LOCK = 0x50595241  # Any number that nothing else in the database uses.


@contextmanager
def migration_lock() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with (settings.DATA_DIR / "migration-lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
