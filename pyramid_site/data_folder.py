"""The data folder, the secret key and the SQLite database, which only their owner may read."""

import fcntl
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

OWNER_ONLY = 0o600


@contextmanager
def blaming(variable: str, path: Path) -> Iterator[None]:
    """Turns a file error into one line that names the variable to correct."""
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"{variable}: cannot use {error.filename or path}: {error.strerror}."
        ) from None


def prepare(folder: Path) -> Path:
    """Makes the data folder if it is missing, and checks that it can be written."""
    with blaming("PYRAMID_DATA_DIR", folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK | os.X_OK):
        raise ImproperlyConfigured(f"PYRAMID_DATA_DIR: cannot use {folder}: this user may not write there.")
    return folder


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Waits until no other process or thread holds this file's lock, and then holds it."""
    with file.open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def stored_secret(path: Path) -> str:
    """Returns the secret in this file, which the first start makes. Simultaneous starts get the same one."""
    with blaming("PYRAMID_DATA_DIR", path):
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.fsync(draft.fileno())
                path.hardlink_to(draft.name)  # Unlike a rename, a link never replaces another's file.
        _make_private(path)
        secret = path.read_text().strip()
    if not secret:
        raise ImproperlyConfigured(f"PYRAMID_DATA_DIR: {path} is empty. Delete it, and a new key is made.")
    return secret


def sqlite_files(database: Path) -> list[Path]:
    """Returns the database's file, and the two that SQLite keeps beside it."""
    return [database, Path(f"{database}-wal"), Path(f"{database}-shm")]


def prepare_sqlite(database: Path, variable: str) -> None:
    """Makes the file before SQLite would, since SQLite lets everyone read a new one."""
    with blaming(variable, database):
        if not database.exists():
            database.touch(OWNER_ONLY)
    if database.is_dir() or not (os.access(database, os.W_OK) and os.access(database.parent, os.W_OK)):
        raise ImproperlyConfigured(f"{variable}: cannot use {database}: this user may not write it.")
    for path in sqlite_files(database):
        _make_private(path)


def _make_private(path: Path) -> None:
    # A file that belongs to another user was shared with this one on purpose.
    with suppress(FileNotFoundError, PermissionError):
        path.chmod(OWNER_ONLY)
