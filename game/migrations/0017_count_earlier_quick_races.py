from typing import Any

from django.db import migrations, models


def count_earlier_quick_races(apps: Any, _: Any) -> None:
    """A rated race had two accounts, so it had no ghost, and its deal was new."""
    rated = apps.get_model("game", "RoundEntry").objects.filter(rated_at__isnull=False)
    rated.update(is_proof=True)
    wins = rated.filter(attempt__status="won", attempt__review="clear").values_list("attempt__player")
    paces = wins.annotate(pace=models.Min(1.0 * models.F("attempt__time_ms") / models.F("attempt__moves")))
    proven = apps.get_model("game", "ProvenPace")
    proven.objects.bulk_create(proven(player_id=player_id, ms_a_move=pace) for player_id, pace in paces)


class Migration(migrations.Migration):
    dependencies = [("game", "0016_proven_paces")]

    operations = [migrations.RunPython(count_earlier_quick_races, migrations.RunPython.noop)]
