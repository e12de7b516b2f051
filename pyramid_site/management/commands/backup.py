from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder

from pyramid_site import backups


class Command(BaseCommand):
    help = "Copy the SQLite database to a new file, or into a folder. Safe while the site is serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("target", type=Path, help="A new file, or a folder for dated backups.")
        parser.add_argument(
            "--keep", type=int, metavar="N", help=f"Backups to keep in the folder (default: {backups.KEPT})."
        )

    def handle(self, *args: Any, target: Path, keep: int | None, **_: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("Back up PostgreSQL with pg_dump, as docs/operations.md shows.")
        if keep is not None and keep < 1:
            raise CommandError("--keep must be 1 or more.")
        if keep and target.is_file():
            raise CommandError(f"--keep needs a folder, and {target} is a file.")
        _require_a_site()
        if keep or target.is_dir():
            target = backups.in_folder(target).add(keep or backups.KEPT)
        else:
            backups.write_copy(target)
        self.stdout.write(f"Backed up to {target}.")


def _require_a_site() -> None:
    try:
        has_tables = MigrationRecorder(connection).has_table()
    except DatabaseError as error:
        raise CommandError(f"The database cannot be read ({error}). {backups.how_to_restore()}") from None
    if not has_tables:
        raise CommandError("The database is empty. Is PYRAMID_DATA_DIR the one that the site uses?")
