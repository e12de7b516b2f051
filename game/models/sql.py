"""Plain SQL, for every arrival, start, move and win, and a round's end. Everywhere else, use the ORM.

The ORM takes several times as long to build one of these queries as the database takes to answer it.
"""

import datetime as dt
from collections.abc import Sequence, Sized
from typing import Any

from django.db import connection, connections
from django.db.models import Model


def marks(values: Sized) -> str:
    """Returns a bracketed list with a placeholder for each value."""
    return f"({', '.join(['%s'] * len(values))})"


def moment(value: dt.datetime) -> dt.datetime:
    """Returns the time marked as UTC, because SQLite returns times without a zone."""
    return value.replace(tzinfo=dt.UTC)


def locking(clause: str) -> str:
    """Returns the locking clause, or "" on SQLite, whose one writer locks the whole file."""
    return clause if connection.features.has_select_for_update else ""


def select(statement: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def save_all(rows: Sequence[Model], fields: Sequence[str]) -> None:
    """Saves those fields of rows of one model. `bulk_update` spends far longer building its CASEs."""
    if not rows:
        return
    meta, quote = rows[0]._meta, connection.ops.quote_name
    columns: list[Any] = [*map(meta.get_field, fields), meta.pk]
    *settings, key = (f"{quote(column.column)} = %s" for column in columns)
    database = connections["default"]
    values = (
        [each.get_db_prep_save(getattr(row, each.attname), database) for each in columns] for row in rows
    )
    change(f"UPDATE {meta.db_table} SET {', '.join(settings)} WHERE {key}", *values)


def change(statement: str, *rows: Sequence[Any]) -> int:
    """Runs the statement for each row of values, in one round trip. Returns how many rows it changed."""
    with connection.cursor() as cursor:
        if len(rows) == 1:  # psycopg's pipeline is faster only for two rows or more.
            cursor.execute(statement, rows[0])
        elif rows:
            cursor.executemany(statement, rows)
        return int(cursor.rowcount)
