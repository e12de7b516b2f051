import os
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder


class Command(BaseCommand):
    help = "Copy the SQLite database to a new file. Safe while the site is serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **_: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("Back up PostgreSQL with pg_dump, as docs/operations.md shows.")
        if not MigrationRecorder(connection).has_table():
            raise CommandError("The database is empty. Is PYRAMID_DATA_DIR the one that the site uses?")
        try:
            file.touch(mode=0o600, exist_ok=False)  # It will hold password hashes and sessions.
        except OSError as error:
            raise CommandError(f"Cannot create {file}: {error.strerror}.") from None
        try:
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(file)])
            with file.open("rb") as written:
                os.fsync(written.fileno())  # VACUUM INTO does not wait for the disk.
        except (DatabaseError, OSError) as error:
            file.unlink()
            raise CommandError(f"Cannot write {file}: {error}. Is its disk full?") from None
        self.stdout.write(f"Backed up to {file}.")
