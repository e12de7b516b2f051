"""Django's settings for the database that `DATABASE_URL` names."""

from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from pyramid_site import data_folder, environment

# game/realtime/process/checkpoints.py empties SQLite's write-ahead log when it has grown past this size.
WAL_BYTES = 4 * 1024 * 1024


def configure(url: str, default_file: Path) -> dict[str, Any]:
    config: dict[str, Any] = environment.env.db_url_config(url) if url else {"NAME": default_file}
    if url.lower().startswith("postgres"):
        defaults = _postgres()
    else:
        defaults = _sqlite()
        if config["NAME"] == ":memory:" or config.get("HOST"):
            raise ImproperlyConfigured("DATABASE_URL must name a file, as in sqlite:////path/to/file.")
        config["NAME"] = Path(config["NAME"]).expanduser().resolve()
        data_folder.prepare_sqlite(config["NAME"], "DATABASE_URL" if url else "PYRAMID_DATA_DIR")
    return config | defaults | {"OPTIONS": defaults["OPTIONS"] | config.get("OPTIONS", {})}


def _sqlite() -> dict[str, Any]:
    pragmas = (
        "journal_mode=WAL",
        # An ack promises that the move survives a power cut. macOS needs fullfsync for that too.
        "synchronous=FULL",
        "fullfsync=ON",
        # SQLite's own checkpoints run outside the write lock, which before 3.51.3 can corrupt the file.
        "wal_autocheckpoint=0",
        f"journal_size_limit={WAL_BYTES}",
    )
    options = {
        # A transaction that upgrades from reading to writing fails at once if another is writing.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in pragmas),
    }
    return {"ENGINE": "django.db.backends.sqlite3", "CONN_MAX_AGE": None, "OPTIONS": options}


def _postgres() -> dict[str, Any]:
    # It uses a private name of psycopg's, which a site on SQLite should not depend on.
    from pyramid_site.postgres import ImpatientConnection

    # Pages have more threads than a process should have connections. A worker's own threads need five.
    # A short reconnect_timeout stops the pool's backoff from growing through a long outage.
    pool = {"min_size": 4, "max_size": 11, "timeout": 3, "reconnect_timeout": 2}
    return {
        "CONN_HEALTH_CHECKS": True,
        # Behind PgBouncer in transaction mode, a cursor's next fetch can reach another connection.
        "DISABLE_SERVER_SIDE_CURSORS": True,
        "OPTIONS": {
            "pool": pool | {"connection_class": ImpatientConnection},
            "connect_timeout": 3,
            "tcp_user_timeout": 10_000,
        },
    }
