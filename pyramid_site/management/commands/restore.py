import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from accounts.models import User

BACKUP = "backup"
ROWS_AT_ONCE = 2_000


class Command(BaseCommand):
    help = "Load a file made by `backup` into the database, which may be SQLite or PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="Discard the players that are there.")

    def handle(self, *args: Any, file: Path, replace: bool, **_: Any) -> None:
        models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
        tables = [model._meta.db_table for model in models]
        with _opened(file):
            call_command("migrate", verbosity=0)
            if User.objects.exists() and not replace:
                raise CommandError("The database already has players. Add --replace to discard them.")
            # Foreign keys are checked at the commit, so the order of the tables does not matter.
            with transaction.atomic(), connection.cursor() as cursor:
                connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
                for model in models:
                    _copy_rows(model)
                for statement in connection.ops.sequence_reset_sql(no_style(), models):
                    cursor.execute(statement)
        self.stdout.write(f"Restored {file}. Players: {User.objects.count():,}.")


@contextmanager
def _opened(file: Path) -> Iterator[None]:
    """A scratch copy of the backup as a second database, migrated to this release."""
    with tempfile.TemporaryDirectory() as scratch:
        config = {"ENGINE": "django.db.backends.sqlite3", "NAME": Path(scratch, "backup.sqlite3")}
        connections.settings[BACKUP] = connections.configure_settings({"default": config})["default"]
        try:
            if Path(f"{file}-wal").exists():
                raise CommandError(
                    f"{file} is a database in use. Make a copy with `backup`, and restore that."
                )
            shutil.copyfile(file, str(config["NAME"]))
            history = MigrationLoader(connections[BACKUP])
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Cannot read {file} as a backup: {error}") from None
        if not any(app == "game" for app, _ in history.applied_migrations):
            raise CommandError(f"{file} is not a backup of Pyramid Race.")
        if history.applied_migrations.keys() - history.disk_migrations.keys():
            raise CommandError(f"{file} comes from a later release. Upgrade first.")
        call_command("migrate", database=BACKUP, verbosity=0)
        yield
        connections[BACKUP].close()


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
