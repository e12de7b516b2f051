"""Lists the sessions that began before devices were listed, so that "Sign the others out" ends them too."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations
from django.utils import timezone


def list_sessions(apps: Any, schema_editor: Any) -> None:
    device = apps.get_model("usersessions", "UserSession")
    players = {str(pk) for pk in apps.get_model("accounts", "User").objects.values_list("pk", flat=True)}
    sessions = apps.get_model("sessions", "Session").objects.filter(expire_date__gt=timezone.now())
    owners = {each.pk: SessionStore().decode(each.session_data).get(SESSION_KEY) for each in sessions}
    device.objects.bulk_create(
        [
            device(session_key=key, user_id=owner, ip="::")
            for key, owner in owners.items()
            if owner in players
        ],
        batch_size=500,
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_recovery_codes"),
        ("sessions", "0001_initial"),
        ("usersessions", "0001_initial"),
    ]

    operations = [migrations.RunPython(list_sessions, migrations.RunPython.noop)]
