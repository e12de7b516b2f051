"""Reads what the settings need from the environment and the data folder."""

import hashlib
import re
import secrets
import tempfile
from contextlib import suppress
from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from pyramid_site.postgres import ImpatientConnection

env = environ.Env()

# A system check compares these with the environment, to catch a misspelt name.
names_read: set[str] = set()


def text(name: str) -> str:
    """An empty variable counts as unset, since Compose passes unset ones that way."""
    names_read.add(name)
    return str(env.ENVIRON.get(name, "")).strip()


def choice(name: str, default: str, *others: str) -> str:
    value = text(name).lower() or default
    if value not in (default, *others):
        raise ImproperlyConfigured(f"{name} must be one of {', '.join((default, *others))}; not {value!r}.")
    return value


def flag(name: str, default: bool = False) -> bool:
    yes = ("1", "true", "yes", "on")
    return choice(name, "0", "false", "no", "off", *yes) in yes if text(name) else default


def whole_number(name: str, default: int, least: int = 0) -> int:
    value = text(name) or str(default)
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)


def address(name: str, *schemes: str) -> str:
    value = text(name)
    try:
        parts = urlsplit(value)
        readable = parts.scheme in schemes and parts.port != 0
    except ValueError:
        readable = False
    if value and not readable:
        # The value stays out of the message: it may hold a password.
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise ImproperlyConfigured(f"{name} must be an address that starts with {starts}.")
    return value


def origin(name: str) -> str:
    """As a browser would write it: in lower case, and without the usual port."""
    value = address(name, "https", "http").lower().rstrip("/")
    return value.removesuffix(":443" if value.startswith("https:") else ":80")


def line(name: str, longest: int) -> str:
    value = " ".join(text(name).split())
    if len(value) > longest or re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", value):
        raise ImproperlyConfigured(f"{name} must be plain text of {longest} characters at most.")
    return value


def items(name: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;\n]", text(name)) if item.strip()]


def contact(name: str) -> str:
    """A link, from an email address or a page's."""
    value = text(name)
    if not value or value.lower().startswith(("https://", "http://")):
        return address(name, "https", "http")
    mailbox = parseaddr(value.removeprefix("mailto:"))[1]
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", mailbox):
        raise ImproperlyConfigured(
            f"{name} must be an email address, or an address that starts with https://."
        )
    return f"mailto:{quote(mailbox, safe='@+')}"


def make_data_folder(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"PYRAMID_DATA_DIR: cannot use {folder}: {error.strerror}.") from None
    return folder


def stored_secret(path: Path) -> str:
    """The secret in this file, made at first start. Processes that start at once get the same one."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)  # Unlike a rename, a link never replaces a rival's file.
    return path.read_text().strip()


def database(url: str, sqlite_file: Path) -> dict[str, Any]:
    config: dict[str, Any] = (
        env.db_url_config(url) if url else {"ENGINE": "django.db.backends.sqlite3", "NAME": sqlite_file}
    )
    if "sqlite" in config["ENGINE"]:
        options: dict[str, Any] = {
            # A transaction that upgrades from reading to writing fails at once if another is writing.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL, because an ack promises that the move survives a power cut. macOS needs fullfsync too.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        }
        config["CONN_MAX_AGE"] = None
    else:
        # Pages have more threads than a process should have connections.
        # A short reconnect_timeout stops the pool's backoff from growing through a long outage.
        pool = {"min_size": 6, "max_size": 16, "timeout": 3, "reconnect_timeout": 2}
        options = {"pool": pool | {"connection_class": ImpatientConnection}}
        options |= {"connect_timeout": 3, "tcp_user_timeout": 10_000}
        config["CONN_HEALTH_CHECKS"] = True
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def fingerprint(folder: Path, salt: str) -> str:
    """A short name that changes whenever a file in the folder does."""
    digest = hashlib.sha256(salt.encode())
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
