from typing import Any

from django.db import migrations, models
from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Coalesce


def nickname() -> Any:
    return models.CharField(blank=True, help_text="Without one, the account's name shows.", max_length=30)


def show_accounts_names(apps: Any, schema_editor: Any) -> None:
    """Drops the nicknames that accounts' names have hidden so far, since a nickname now comes first."""
    of_accounts = {"player__guest_key__isnull": True}
    apps.get_model("game", "Seat").objects.filter(**of_accounts).exclude(nickname="").update(nickname="")
    entries = apps.get_model("game", "CupEntry").objects.filter(**of_accounts)
    entries.exclude(nickname="").update(nickname="", nickname_key="")


def remember_nicknames(apps: Any, schema_editor: Any) -> None:
    """Gives each guest the nickname of their latest club, or else of their latest room or cup."""
    latest = []
    for name in ("Member", "Seat", "CupEntry"):
        places = apps.get_model("game", name).objects.filter(player=OuterRef("pk"))
        chosen = places.exclude(nickname__regex=r"^((Guest|Member) [0-9]+)?$")
        latest.append(Subquery(chosen.order_by("-pk").values("nickname")[:1]))
    guests = apps.get_model("accounts", "User").objects.filter(guest_key__isnull=False)
    guests.update(nickname=Coalesce(*latest, Value("")))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0010_nickname"), ("game", "0023_readers_and_names_in_cups")]

    operations = [
        migrations.AlterField("cupentry", "nickname", nickname()),
        migrations.AlterField("seat", "nickname", nickname()),
        migrations.RunPython(show_accounts_names, migrations.RunPython.noop),
        migrations.RunPython(remember_nicknames, migrations.RunPython.noop),
    ]
