"""Empties SQLite's write-ahead log into the database, at a moment when nothing can be writing.

Before 3.51.3, a checkpoint that overlaps a write can corrupt the file (sqlite.org/wal.html#walresetbug).
So the settings turn SQLite's own checkpoints off, and only this one runs beside other connections.
"""

from contextlib import closing
from pathlib import Path

from django.db import connection, transaction


def checkpoint_if_due() -> None:
    with connection.cursor() as cursor:
        (limit,) = cursor.execute("PRAGMA journal_size_limit").fetchone()
    # SQLite cuts the log back to that limit when it starts the log afresh.
    if Path(f"{connection.settings_dict['NAME']}-wal").stat().st_size <= limit:
        return
    # The transaction holds the write lock. A connection cannot checkpoint in one, so a second does it.
    # RESTART and TRUNCATE would take the lock themselves, but they go on without it when it is busy.
    with closing(connection.copy()) as second, second.cursor() as cursor, transaction.atomic():
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
