from typing import Any

from django.db import migrations, models

import game.models.room


def give_codes(apps: Any, schema_editor: Any) -> None:
    clubs, given = apps.get_model("game", "Club").objects, {""}
    for club_id in clubs.values_list("pk", flat=True):
        code = ""
        while code in given:
            code = game.models.room.new_code()
        given.add(code)
        clubs.filter(pk=club_id).update(code=code)


class Migration(migrations.Migration):
    dependencies = [("game", "0018_summaries_and_request_counts")]

    operations = [
        migrations.AddField("club", "code", models.CharField(max_length=6, null=True)),
        migrations.RunPython(give_codes, migrations.RunPython.noop),
    ]
