"""Fills an empty database as release 0.1 left it: `python -m tests.harness.earlier_release`.

Commit 9682abd wrote tests/vectors/site-0.1.json. It holds rows, not SQL, so that it suits both databases.
"""

import json

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from tests.harness.processes import ROOT

SITE = json.loads((ROOT / "tests/vectors/site-0.1.json").read_text())
SECRET_KEY = "the key of the vectors"
MIGRATIONS = [("accounts", "0002_invites"), ("game", "0009_reports"), ("sessions", "0001_initial")]


def load():
    apps = MigrationExecutor(connection).migrate(MIGRATIONS).apps
    with transaction.atomic(), connection.cursor() as cursor:
        for row in SITE["rows"]:
            model = apps.get_model(row["model"])
            fields = [field for field in model._meta.concrete_fields if field.name in row["fields"]]
            model.objects.create(
                pk=row["pk"], **{field.attname: row["fields"][field.name] for field in fields}
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)


if __name__ == "__main__":
    django.setup()
    load()
