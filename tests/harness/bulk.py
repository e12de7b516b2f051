"""Writes generated rows, several times as fast as `bulk_create`."""

import datetime as dt

from django.db import connection


def insert(model, rows):
    """The rows are dicts of plain values, all with the same columns. Other columns get their defaults."""
    if not (rows := list(rows)):
        return
    first = rows[0]
    defaults = {
        field.column: field.get_db_prep_save(field.get_default(), connection)
        for field in model._meta.concrete_fields
        if field.column not in ("id", *first) and not field.has_db_default()
    }
    columns = [connection.ops.quote_name(column) for column in (*first, *defaults)]
    into = f"{model._meta.db_table} ({', '.join(columns)})"
    values = ((*map(_naive, row.values()), *defaults.values()) for row in rows)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.executemany(f"INSERT INTO {into} VALUES ({', '.join(['%s'] * len(columns))})", values)
            return
        with cursor.cursor.copy(f"COPY {into} FROM STDIN") as copy:
            for row in values:
                copy.write_row(row)


def _naive(value):
    """Both connections are in UTC, and SQLite compares times as text that has no zone."""
    return value.replace(tzinfo=None) if isinstance(value, dt.datetime) else value
