"""Migrates a baseline's database, and fills it from the benchmark's. `Baseline.copy_rows` runs this.

It runs on the baseline's code, and so uses only Django. It copies the columns that both schemas have.
"""

import json
import sys
from importlib import import_module
from typing import Any

import django
from django.apps import apps
from django.conf import settings
from django.contrib import auth
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.models import Model

# Migrating fills the first two. A session's row means nothing to code that stores it in another way.
APPS_NOT_COPIED = {"auth", "contenttypes", "sessions", "usersessions"}


def copy_table(source: Any, model: type[Model]) -> None:
    quote, table = connection.ops.quote_name, model._meta.db_table
    with source.cursor() as reading, connection.cursor() as writing:
        reading.execute(f"SELECT * FROM {quote(table)} LIMIT 0")
        stored = {name for name, *_ in reading.description}
        shared = [field for field in model._meta.concrete_fields if field.column in stored]
        dropped = [field for field in model._meta.concrete_fields if field.column not in stored]
        defaults = [field.get_db_prep_save(field.get_default(), connection) for field in dropped]
        values = [quote(str(field.column)) for field in shared] + ["%s"] * len(dropped)
        select = f"SELECT {', '.join(values)}"
        into = f"{quote(table)} ({', '.join(quote(str(field.column)) for field in shared + dropped)})"
        if connection.vendor == "sqlite":
            writing.execute(f"INSERT INTO main.{into} {select} FROM source.{quote(table)}", defaults)
            return
        with (
            reading.cursor.copy(f"COPY ({select} FROM {quote(table)}) TO STDOUT", defaults) as blocks,
            writing.cursor.copy(f"COPY {into} FROM STDIN") as target,
        ):
            for block in blocks:
                target.write(block)


def copy_tables(source: Any) -> None:
    stored = source.introspection.table_names()
    models = [model for model in apps.get_models() if model._meta.app_label not in APPS_NOT_COPIED]
    for model in models:
        if model._meta.db_table in stored:
            copy_table(source, model)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def sign_in(sessions: dict[str, int]) -> None:
    players = auth.get_user_model().objects.in_bulk(sessions.values())
    for cookie, player_id in sessions.items():
        session = import_module(settings.SESSION_ENGINE).SessionStore(cookie)
        session._session_cache = {
            auth.SESSION_KEY: str(player_id),
            auth.HASH_SESSION_KEY: players[player_id].get_session_auth_hash(),
            auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        }
        session.save(must_create=True)


def main() -> None:
    wanted = json.load(sys.stdin)
    django.setup()
    call_command("migrate", verbosity=0)
    call_command("flush", interactive=False, verbosity=0)
    source = connections["default"].copy("source")
    source.settings_dict["NAME"] = wanted["source"]
    if connection.vendor == "sqlite":
        connection.cursor().execute("ATTACH %s AS source", [wanted["source"]])
    with transaction.atomic():
        copy_tables(source)
        sign_in(wanted["sessions"])
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


if __name__ == "__main__":
    main()
