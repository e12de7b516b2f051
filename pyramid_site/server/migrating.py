"""Migrating safely while other servers start or run."""

import fcntl
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

ADVISORY_LOCK = 0x50595241  # Any number that nothing else in the database uses.


@contextmanager
def migration_lock() -> Iterator[None]:
    """Holds a lock for migrating. Without it, two servers could migrate at once, and one would fail."""
    if connection.vendor != "postgresql":
        with (settings.DATA_DIR / "migration-lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    # The lock belongs to a transaction of its own. Behind PgBouncer, a session's lock would never be let go.
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        holder.set_autocommit(False)
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            holder.rollback()


def has_pending_migrations() -> bool:
    """Returns whether migrations are pending. In an outage it says no, so a dead worker can be replaced."""
    try:
        executor = MigrationExecutor(connection)
        return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
    except DatabaseError:
        return False
    finally:
        connection.close()
