"""Copies of the SQLite database: the site's own, made each day and before a migration, and the command's."""

import datetime as dt
import filecmp
import hashlib
import os
import re
import shlex
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, OperationalError, connection
from django.utils import timezone

from pyramid_site.data_folder import OWNER_ONLY, locked, sqlite_files

KEPT = 7
# This is far from the midnight rush and from the usual cups.
DAILY_AT = dt.time(5, tzinfo=dt.UTC)
MEGABYTE = 1024 * 1024
LEAST_ROOM_TO_PLAY = 100 * MEGABYTE
_TIME_IN_NAME = "%Y%m%d-%H%M%S-%f"


class BackupFailed(CommandError):
    pass


class Backup(NamedTuple):
    made_at: dt.datetime
    file: Path


@dataclass(frozen=True)
class Series:
    """The dated backups in a folder. Their names mark them, and no other file there is ever touched."""

    folder: Path
    prefix: str

    def backups(self) -> list[Backup]:
        """Returns the backups, the oldest first."""
        found = []
        for file in self.folder.glob(f"{self.prefix}-*.sqlite3"):
            if named := re.fullmatch(rf"{self.prefix}-(\d{{8}}-\d{{6}}-\d{{6}})", file.stem):
                found.append(
                    Backup(dt.datetime.strptime(named[1], _TIME_IN_NAME).replace(tzinfo=dt.UTC), file)
                )
        return sorted(found)

    def latest(self) -> Backup | None:
        return max(self.backups(), default=None)

    def add(self, keep: int, *, replace_identical: bool = False) -> Path:
        """Makes a backup, and only once that has passed its check deletes those beyond the latest `keep`."""
        file = self.folder / f"{self.prefix}-{timezone.now():{_TIME_IN_NAME}}.sqlite3"
        # A crash can leave this behind, so it has a name that is never taken for a backup.
        draft = self.folder / f"{self.prefix}.part"
        with _explaining(self.folder), locked(settings.DATA_DIR / "backup-lock"):
            self.folder.mkdir(mode=0o700, exist_ok=True)
            draft.unlink(missing_ok=True)
            self._make_room()
            earlier = [backup.file for backup in self.backups()]
            write_copy(draft)
            draft.rename(file)
            _sync(self.folder)
            if replace_identical and earlier and filecmp.cmp(earlier[-1], file, shallow=False):
                earlier.pop().unlink()
            while len(earlier) >= keep:
                earlier.pop(0).unlink()
        return file

    def _make_room(self) -> None:
        """Deletes the oldest backups if that makes enough room. The latest good one always stays."""
        if (lacking := _room_needed(self.folder) - shutil.disk_usage(self.folder).free) <= 0:
            return
        files = [backup.file for backup in self.backups()]
        last_good = next((file for file in reversed(files) if is_sound(file)), None)
        spare = [file for file in files if file != last_good]
        if sum(file.stat().st_size for file in spare) < lacking:
            return
        while lacking > 0:
            oldest = spare.pop(0)
            lacking -= oldest.stat().st_size
            oldest.unlink()


def automatic() -> Series:
    """Returns the site's own series. It is beside the database, which may be on the only lasting disk."""
    database = _database_file()
    return Series(database.with_name(f"{database.stem}-backups"), "automatic")


def in_folder(folder: Path) -> Series:
    """Returns the command's series. Its names are this database's alone, so sites can share a folder."""
    return Series(folder, f"pyramid-{hashlib.sha256(bytes(_database_file())).hexdigest()[:6]}")


def make_if_due() -> Path | None:
    """Makes the daily backup, unless one was made since the last time that the clock passed `DAILY_AT`."""
    now = timezone.now()
    due_at = dt.datetime.combine(now.date(), DAILY_AT)
    if due_at > now:
        due_at -= dt.timedelta(days=1)
    # This lock makes the other workers wait, and then find that the backup is made.
    with locked(settings.DATA_DIR / "daily-backup-lock"):
        # A backup from the future was dated by a wrong clock, and must not stop the daily ones.
        if any(due_at <= backup.made_at <= timezone.now() for backup in automatic().backups()):
            return None
        return automatic().add(KEPT)


def how_to_restore() -> str:
    """Returns a sentence that names the latest automatic backup, or nothing if there is none."""
    if connection.vendor != "sqlite" or not (latest := automatic().latest()):
        return ""
    return (
        f"To go back to {latest.made_at:%Y-%m-%d %H:%M} UTC, "
        f"run: pyramid-race restore {shlex.quote(str(latest.file))} --replace"
    )


def write_copy(file: Path) -> None:
    """Copies the database to a new file and checks the copy. If it fails, it leaves no file."""
    with _explaining(file):
        needed, free = _room_needed(file.parent), shutil.disk_usage(file.parent).free
        if free < needed:
            raise BackupFailed(
                f"Cannot back up to {file.parent}: its disk has {free // MEGABYTE:,} MB free, "
                f"and needs {needed // MEGABYTE + 1:,} MB for the backup and the site."
            )
        file.touch(OWNER_ONLY, exist_ok=False)  # It will hold password hashes and sessions.
        try:
            with closing(connection.copy()) as source, source.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(file)])
            _sync(file)  # VACUUM INTO does not wait for the disk.
            if not is_sound(file):
                raise DatabaseError("the database is damaged")
        except BaseException:
            file.unlink()
            raise


def is_sound(file: Path) -> bool:
    """Returns whether the file is a database that has tables and passes SQLite's own check."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)) as copy:
            (health,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
            (tables,) = copy.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error:
        return False
    return bool(health == "ok" and tables)


def _database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _room_needed(folder: Path) -> int:
    """Returns the free bytes that a backup needs in this folder.

    On the database's disk, that includes room for games, and for a migration that rewrites every table.
    """
    size = sum(file.stat().st_size for file in sqlite_files(_database_file()) if file.exists())
    shares_the_disk = folder.stat().st_dev == _database_file().stat().st_dev
    return size + max(size, LEAST_ROOM_TO_PLAY) if shares_the_disk else size


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def _explaining(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupFailed(f"Cannot back up to {target}: {error.strerror}.") from None
    except OperationalError as error:  # SQLite may call a lack of room an I/O error.
        raise BackupFailed(f"Cannot back up to {target}: {error}. Is its disk full?") from None
    except DatabaseError as error:
        raise BackupFailed(f"Cannot back up to {target}: {error}.") from None
