"""The database cache that counts rate limits. It stores no IP address and hides no outage."""

import datetime as dt
import secrets
from typing import Any

from django.core.cache.backends.db import DatabaseCache
from django.db import connection
from django.utils.crypto import salted_hmac


class LimitsCache(DatabaseCache):
    def make_key(self, key: Any, version: int | None = None) -> str:
        """Returns an HMAC of the key. Keys hold IP addresses, which are too few for a plain hash to hide."""
        return salted_hmac("cache-key", super().make_key(key, version), algorithm="sha256").hexdigest()

    def add(self, *args: Any, **kwargs: Any) -> bool:
        # Django also returns False when it cannot write, which allauth would take for too many requests.
        if not (is_added := super().add(*args, **kwargs)):
            try_a_write()
        return is_added


def try_a_write() -> None:
    """Raises the database's error if it can store nothing, as on a full disk."""
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO cache (cache_key, value, expires) VALUES ('probe', %s, %s)"
            " ON CONFLICT (cache_key) DO UPDATE SET value = excluded.value",
            [secrets.token_hex(4), _now()],
        )


def prune() -> None:
    """Deletes expired cache rows. Django deletes one only when it is read again."""
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM cache WHERE expires < %s", [_now()])


def _now() -> Any:
    return connection.ops.adapt_datetimefield_value(dt.datetime.now(dt.UTC))
