from typing import Any

from django.db import migrations

import accounts.models
from accounts.names import search_key


def fill_keys(apps: Any, schema_editor: Any) -> None:
    user = apps.get_model("accounts", "User")
    players = list(user.objects.exclude(username=None).only("username"))
    for player in players:
        player.search_key = search_key(player.username)
    user.objects.bulk_update(players, ["search_key"], batch_size=300)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_seal_sessions")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="search_key",
            field=accounts.models.SearchKeyField(editable=False, max_length=90, null=True),
        ),
        migrations.RunPython(fill_keys, migrations.RunPython.noop),
    ]
