"""Migrating safely: after a backup, one server at a time, and never on a later release's database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from pyramid_site import backups, data_folder

ADVISORY_LOCK = 0x50595241  # Any number that nothing else in the database uses.


@contextmanager
def migration_lock() -> Iterator[None]:
    """Holds a lock for migrating. Without it, two servers could migrate at once, and one would fail."""
    if connection.vendor != "postgresql":
        with data_folder.locked(settings.DATA_DIR / "migration-lock"):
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


def before_migrating(using: str, plan: list[Any], **_: Any) -> None:
    """Refuses a database that must not be migrated, and backs up one on SQLite. `migrate` signals it."""
    if using != DEFAULT_DB_ALIAS:
        return
    history = MigrationLoader(connection)
    _refuse_a_later_release(history)
    if connection.vendor != "sqlite" or not plan:
        return
    if history.applied_migrations:
        # A migration that fails at every restart would otherwise push out all the earlier backups.
        backups.automatic().add(backups.KEPT, replace_identical=True)
    elif backups.automatic().latest():
        # A week of backups of a new, empty site would replace the ones that have the games.
        raise CommandError(
            f"The database is empty, but this site has backups. To start afresh, move "
            f"{backups.automatic().folder} away. {backups.how_to_restore()}"
        )


def require_this_releases_tables() -> None:
    """Refuses a database that is behind or ahead of this release, on which pages would fail.

    In an outage it refuses nothing, so that a dead worker can be replaced.
    """
    try:
        executor = MigrationExecutor(connection)
    except DatabaseError:
        return
    finally:
        connection.close()
    _refuse_a_later_release(executor.loader)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError(
            "This release changes the database. A reload or --no-migrate cannot do that: "
            "stop the site, and start it with `serve` or run `migrate`."
        )


def unknown_migrations(history: MigrationLoader) -> list[str]:
    """Returns the migrations that the database has had and this release lacks."""
    return sorted(".".join(key) for key in history.applied_migrations.keys() - history.disk_migrations.keys())


def _refuse_a_later_release(history: MigrationLoader) -> None:
    if unknown := unknown_migrations(history):
        raise CommandError(
            f"A later release has migrated this database ({unknown[-1]}), so this release cannot use it. "
            "Install the later release again, or restore a backup from before the upgrade."
        )
