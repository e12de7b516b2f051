from typing import Any

from django.db import migrations
from django.db.models import CharField, OuterRef, Subquery, Value
from django.db.models.functions import Cast, Coalesce, Concat


def remember_readers(apps: Any, schema_editor: Any) -> None:
    guests = apps.get_model("accounts", "User").objects.filter(pk=OuterRef("player"))
    readers = apps.get_model("game", "Member").objects.filter(
        came_by_embed=True, player__guest_key__isnull=False
    )
    readers.update(reader_key=Subquery(guests.values("guest_key")))


def take_old_words_off_cups(apps: Any, schema_editor: Any) -> None:
    """Applies the erasures, renames and removals that earlier releases kept from reaching cups."""
    ownerless = apps.get_model("game", "CupSchedule").objects.filter(owner=None)
    ownerless.update(title=Concat(Value("Cup "), Cast("pk", CharField())), is_cancelled=True)

    entries = (
        apps.get_model("game", "CupEntry")
        .objects.filter(cup__schedule__club__isnull=False)
        .exclude(nickname="")
    )
    members = apps.get_model("game", "Member").objects.filter(
        player=OuterRef("player"), club__cup_schedules__cups=OuterRef("cup"), is_removed=False
    )
    made_up = Concat(Value("Guest "), Cast("player", CharField()))
    entries.update(nickname=Coalesce(Subquery(members.values("nickname")), made_up), nickname_key="")


class Migration(migrations.Migration):
    dependencies = [("game", "0022_moved_memberships")]

    operations = [
        migrations.RunPython(remember_readers, migrations.RunPython.noop),
        migrations.RunPython(take_old_words_off_cups, migrations.RunPython.noop),
    ]
