"""Queries that the ORM builds once, for the few that run on every start and every win.

Building a query takes Django about ten times as long as the database takes to answer it. At a thousand
racers that would be a third of the process's work. Everywhere else, use the ORM as it is.
"""

import datetime as dt
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from django.db import connection
from django.db.models import Expression, IntegerField, Model, QuerySet
from django.db.models.sql import Query, UpdateQuery

Row = TypeVar("Row", bound=Model)


class Blank(Expression):
    """Stands in a query for a value that is given, by this name, each time it runs.

    After `__in` in a `Select` it takes a tuple of ids, which must not be empty.
    """

    def __init__(self, name: str) -> None:
        super().__init__(output_field=IntegerField())  # Only arithmetic looks at the type.
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class _Compiled(Generic[Row]):
    """Compiles on first use: the models are loaded by then, and a query that locks is in its transaction."""

    def __init__(self, rows: Callable[[], QuerySet[Row, Any]]) -> None:
        self._build_rows = rows

    @cached_property
    def _rows(self) -> QuerySet[Row, Any]:
        return self._build_rows()

    @cached_property
    def _sql(self) -> tuple[str, Any]:
        return self._query().sql_with_params()

    def _query(self) -> Query:
        return self._rows.query.clone()

    def _parameters(self, values: dict[str, Any]) -> list[Any]:
        return [_adapted(values[each.name]) if isinstance(each, Blank) else each for each in self._sql[1]]


class Select(_Compiled[Row]):
    def __call__(self, **values: Any) -> list[Row]:
        return list(self._rows.model._base_manager.raw(*self._filled(values)))

    def first(self, **values: Any) -> Row | None:
        return next(iter(self(**values)), None)

    def tuples(self, **values: Any) -> list[Any]:
        """For a `values_list` of numbers and text, which need no converting."""
        with connection.cursor() as cursor:
            cursor.execute(*self._filled(values))
            return list(cursor.fetchall())

    def _filled(self, values: dict[str, Any]) -> tuple[str, list[Any]]:
        groups = [value if isinstance(value, tuple) else (value,) for value in self._parameters(values)]
        placeholders = tuple(", ".join(["%s"] * len(group)) for group in groups)
        return self._sql[0] % placeholders, [value for group in groups for value in group]


class Update(_Compiled[Row]):
    def __init__(self, rows: Callable[[], QuerySet[Row, Any]], **changes: Any) -> None:
        super().__init__(rows)
        self._changes = changes

    def _query(self) -> Query:
        query: Any = self._rows.query.chain(UpdateQuery)
        query.add_update_values(self._changes)
        return cast(Query, query)

    def __call__(self, **values: Any) -> None:
        self.for_each([values])

    def for_each(self, many_values: Iterable[dict[str, Any]]) -> None:
        """Runs them all in one round trip."""
        rows = [self._parameters(values) for values in many_values]
        with connection.cursor() as cursor:
            if len(rows) == 1:  # psycopg's pipeline pays only from two.
                cursor.execute(self._sql[0], rows[0])
            elif rows:
                cursor.executemany(self._sql[0], rows)


def _adapted(value: Any) -> Any:
    match value:
        case dt.datetime():
            return connection.ops.adapt_datetimefield_value(value)
        case dt.date():
            return connection.ops.adapt_datefield_value(value)
        case list():
            return connection.ops.adapt_json_value(value, None)
        case str():
            return str(value)  # A member of TextChoices gives its value.
    return value
