"""The database cache that counts rate limits. It stores no IP address and hides no outage."""

import base64
import datetime as dt
import fcntl
import pickle
import secrets
import threading
from typing import Any

from django.conf import settings
from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.db import DatabaseCache
from django.db import connection
from django.utils.crypto import salted_hmac

_STORE = """
    INSERT INTO cache (cache_key, value, expires) VALUES (%s, %s, %s)
    ON CONFLICT (cache_key) DO UPDATE SET value = excluded.value, expires = excluded.expires
"""


class LimitsCache(DatabaseCache):
    """allauth locks a limit by adding a key, and deletes that key afterwards.

    On SQLite a file's lock stands in for it, so that a refused request writes nothing and delays no move.
    """

    _thread = threading.local()

    def make_key(self, key: Any, version: int | None = None) -> str:
        """Returns an HMAC of the key. Keys hold IP addresses, which are too few for a plain hash to hide."""
        return salted_hmac("cache-key", super().make_key(key, version), algorithm="sha256").hexdigest()

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        """Stores the value in one statement. Django's takes four, and hides a failure to count."""
        ends = self.get_backend_timeout(timeout)
        assert ends is not None, "Nothing is kept here for good."
        encoded = base64.b64encode(pickle.dumps(value, self.pickle_protocol)).decode()
        _store(self.make_key(key, version), encoded, dt.datetime.fromtimestamp(int(ends), dt.UTC))

    def add(self, key: Any, *args: Any, **kwargs: Any) -> bool:
        if _is_file_lock(key):
            # A transaction has the write lock, for which the holder of the file's lock may be waiting.
            if not connection.in_atomic_block:
                self._thread.lock = (settings.DATA_DIR / "limits-lock").open("a")
                fcntl.flock(self._thread.lock, fcntl.LOCK_EX)
            return True
        # Django also returns False when it cannot write, which allauth would take for too many requests.
        if not (is_added := super().add(key, *args, **kwargs)):
            try_a_write()
        return is_added

    def delete(self, key: Any, version: int | None = None) -> bool:
        if not _is_file_lock(key):
            return super().delete(key, version)
        if not connection.in_atomic_block:
            self._thread.lock.close()
        return True


def _is_file_lock(key: str) -> bool:
    return connection.vendor == "sqlite" and key.endswith(":lock")


def try_a_write() -> None:
    """Raises the database's error if it can store nothing, as on a full disk."""
    _store("probe", secrets.token_hex(4), dt.datetime.now(dt.UTC))


def _store(key: str, value: str, expires: dt.datetime) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_STORE, [key, value, connection.ops.adapt_datetimefield_value(expires)])


def prune() -> None:
    """Deletes expired cache rows. Django deletes one only when it is read again."""
    with connection.cursor() as cursor:
        now = connection.ops.adapt_datetimefield_value(dt.datetime.now(dt.UTC))
        cursor.execute("DELETE FROM cache WHERE expires < %s", [now])
