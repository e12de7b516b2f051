import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from accounts.models import User
from pyramid_site import backups
from pyramid_site.data_folder import OWNER_ONLY, sqlite_files
from pyramid_site.server.migrating import unknown_migrations

BACKUP = "backup"
ROWS_AT_ONCE = 2_000


class Command(BaseCommand):
    help = "Load a file made by `backup` into the database, which may be SQLite or PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="Overwrite a database that already has players."
        )

    def handle(self, *args: Any, file: Path, replace: bool, **_: Any) -> None:
        if connection.vendor == "sqlite":
            self._swap_in(file, Path(connection.settings_dict["NAME"]), replace)
        else:
            _copy_in(file, replace)
        self.stdout.write(f"Restored {file}. Players: {User.objects.count():,}.")

    def _swap_in(self, file: Path, database: Path, replace: bool) -> None:
        """Replaces the SQLite file with the backup.

        The old file, which may be damaged, is renamed and kept.
        """
        _require_unused(database)
        with _migrated_copy(file, database.parent) as copy:
            if not replace:
                _require_no_players()
            connections.close_all()
            # SQLite would apply a log that was left behind to the restored file.
            if any(old.exists() and old.stat().st_size for old in sqlite_files(database)):
                aside = Path(f"{database}.replaced-{timezone.now():%Y%m%d-%H%M%S-%f}")
                for old, new in zip(sqlite_files(database), sqlite_files(aside), strict=True):
                    if old.exists():
                        old.rename(new)
                self.stdout.write(f"The database that was there is now {aside}. Delete it when all is well.")
            copy.replace(database)


def _require_unused(database: Path) -> None:
    # Every connection in WAL mode holds a lock on the file, whether or not the file can still be read.
    with database.open("r+b") as opened:
        try:
            fcntl.lockf(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise CommandError(f"{database} is in use. Stop the site, and then restore.") from None


def _require_no_players() -> None:
    try:
        has_players = User._meta.db_table in connection.introspection.table_names() and User.objects.exists()
    except DatabaseError as error:
        raise CommandError(f"The database cannot be read ({error}). Add --replace to replace it.") from None
    if has_players:
        raise CommandError("The database already has players. Add --replace to replace it.")


def _copy_in(file: Path, replace: bool) -> None:
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    tables = [model._meta.db_table for model in models]
    with _migrated_copy(file, settings.DATA_DIR):
        if not replace:
            _require_no_players()
        call_command("migrate", verbosity=0)
        # Foreign keys are checked at the commit, so the order of the tables does not matter.
        with transaction.atomic(), connection.cursor() as cursor:
            connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
            for model in models:
                _copy_rows(model)
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)


@contextmanager
def _migrated_copy(file: Path, folder: Path) -> Iterator[Path]:
    """Opens a scratch copy of the backup as a second database, checked and migrated to this release."""
    if Path(f"{file}-wal").exists():
        raise CommandError(f"{file} is a database in use. Make a copy with `backup`, and restore that.")
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        (copy := Path(scratch, "backup.sqlite3")).touch(OWNER_ONLY)
        with _second_database(copy) as backup:
            try:
                shutil.copyfile(file, copy)
                history = MigrationLoader(backup)
            except (OSError, DatabaseError) as error:
                raise CommandError(f"Cannot read {file} as a backup: {error}") from None
            if not any(app == "game" for app, _ in history.applied_migrations):
                raise CommandError(f"{file} is not a backup of Pyramid Race.")
            if not backups.is_sound(copy):
                raise CommandError(f"Cannot read {file} as a backup: it is damaged.")
            if unknown_migrations(history):
                raise CommandError(f"{file} comes from a later release. Upgrade first.")
            _migrate(backup)
            with copy.open("rb") as written:
                os.fsync(written.fileno())
            yield copy


@contextmanager
def _second_database(file: Path) -> Iterator[BaseDatabaseWrapper]:
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings[BACKUP] = connections.configure_settings({"default": config})["default"]
    try:
        with closing(connections[BACKUP]) as second:
            yield second
    finally:
        del connections[BACKUP], connections.settings[BACKUP]


def _migrate(backup: BaseDatabaseWrapper) -> None:
    # A migration that names no database would otherwise read and change the site's own.
    own, connections[DEFAULT_DB_ALIAS] = connections[DEFAULT_DB_ALIAS], backup
    try:
        call_command("migrate", database=BACKUP, verbosity=0)
    finally:
        connections[DEFAULT_DB_ALIAS] = own


def _copy_rows(model: type[Model]) -> None:
    # Plain inserts, because saving models would fire signals and renew automatic timestamps.
    fields, quote = model._meta.concrete_fields, connection.ops.quote_name
    columns, blanks = ", ".join(quote(str(field.column)) for field in fields), ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    rows = (
        [field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True)]
        for row in model._base_manager.using(BACKUP).values_list(*(f.attname for f in fields)).iterator()
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(statement, batch)
