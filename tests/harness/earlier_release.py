"""Fills an empty database as an earlier release left it: `python -m tests.harness.earlier_release 0.2`.

Commit 9682abd wrote tests/vectors/site-0.1.json, and 126c641 wrote site-0.2.json. They hold rows, not SQL,
so that they suit both databases.
"""

import json
import sys

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from tests.harness.processes import ROOT

SECRET_KEY = "the key of the vectors"
MIGRATIONS = {
    "0.1": [("accounts", "0002_invites"), ("game", "0009_reports"), ("sessions", "0001_initial")],
    "0.2": [
        ("accounts", "0006_list_signed_in_devices"),
        ("game", "0020_return_codes"),
        ("mfa", "0003_authenticator_type_uniq"),
        ("sessions", "0001_initial"),
    ],
}
SITES = {name: json.loads((ROOT / f"tests/vectors/site-{name}.json").read_text()) for name in MIGRATIONS}


def rows_of(release, model):
    return [row["fields"] for row in SITES[release]["rows"] if row["model"] == model]


def load(release):
    apps = MigrationExecutor(connection).migrate(MIGRATIONS[release]).apps
    with transaction.atomic(), connection.cursor() as cursor:
        for row in SITES[release]["rows"]:
            model = apps.get_model(row["model"])
            fields = [field for field in model._meta.concrete_fields if field.name in row["fields"]]
            values = {field.attname: row["fields"][field.name] for field in fields}
            model.objects.create(**values, **{"pk": row["pk"]} if "pk" in row else {})
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)


if __name__ == "__main__":
    django.setup()
    load(sys.argv[1])
