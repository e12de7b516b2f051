from typing import Any

from django.conf import settings
from django.db import migrations, models


def keep_earlier_keys(apps: Any, schema_editor: Any) -> None:
    """A site that has been used has signed receipts and challenge links with its secret key."""
    database = schema_editor.connection.alias
    if not apps.get_model("game", "DailyDeal").objects.using(database).exists():
        return
    secrets = {settings.SECRET_KEY}
    if (stored := settings.DATA_DIR / "secret-key").exists():
        secrets.add(stored.read_text().strip())
    for secret in filter(None, secrets):
        apps.get_model("game", "SigningKey").objects.using(database).create(secret=secret, is_current=False)


def note_rating_changes(apps: Any, schema_editor: Any) -> None:
    """Earlier rounds kept only their change of score. A point of mu is worth 40 of those."""
    entries = apps.get_model("game", "RoundEntry").objects.using(schema_editor.connection.alias)
    entries.exclude(rating_change=0).update(mu_change=models.F("rating_change") / 40.0)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0009_reports"),
    ]

    operations = [
        migrations.CreateModel(
            name="ServedDay",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
            ],
        ),
        migrations.AddField(
            model_name="roundentry",
            name="mu_before",
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="roundentry",
            name="mu_change",
            field=models.FloatField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="roundentry",
            name="sigma_before",
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="roundentry",
            name="sigma_factor",
            field=models.FloatField(db_default=1, default=1),
        ),
        migrations.CreateModel(
            name="SigningKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("secret", models.TextField()),
                (
                    "is_current",
                    models.BooleanField(default=True, help_text="Earlier keys only check what they signed."),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("is_current", True)),
                        fields=("is_current",),
                        name="one_current_key",
                    )
                ],
            },
        ),
        migrations.RunPython(keep_earlier_keys, migrations.RunPython.noop),
        migrations.RunPython(note_rating_changes, migrations.RunPython.noop),
    ]
