from typing import Any

from django.db import migrations, models
from django.db.models import Exists, OuterRef


def note_who_had_an_account(apps: Any, schema_editor: Any) -> None:
    """Marks finished cups' entries. Whoever was ranked but not rated, in a cup that was, raced as a guest."""
    entries = apps.get_model("game", "CupEntry").objects
    accounts = apps.get_model("accounts", "User").objects.filter(pk=OuterRef("player"), guest_key=None)
    rated_cups = entries.filter(rated_at__isnull=False).values("cup")
    finished = entries.filter(cup__schedule=None, cup__phase="finished")
    finished.update(was_account=Exists(accounts))
    finished.filter(cup__in=rated_cups, rank__isnull=False, rated_at=None).update(was_account=False)


class Migration(migrations.Migration):
    dependencies = [("game", "0026_sequences_for_calendars")]

    operations = [
        migrations.AddField(
            model_name="cupentry",
            name="was_account",
            field=models.BooleanField(
                help_text="Set when a rated cup ends. Guests are not rated.", null=True
            ),
        ),
        migrations.RunPython(note_who_had_an_account, migrations.RunPython.noop),
    ]
