"""Hides each session's cookie and data, and gives the idle limit to those that end with the browser."""

from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations
from django.utils import timezone

from accounts.session_store import IDLE_LIMIT, cipher, row_key


def seal_sessions(apps: Any, schema_editor: Any) -> None:
    session = apps.get_model("sessions", "Session")
    device = apps.get_model("usersessions", "UserSession")
    now = timezone.now()
    rows = list(session.objects.filter(expire_date__gt=now))
    cookies = {row.session_key for row in rows}
    for row in rows:
        if SessionStore().decode(row.session_data).get("_session_expiry") == 0:
            row.expire_date = min(row.expire_date, now + IDLE_LIMIT)
        row.session_data = cipher(row.session_key).encrypt(row.session_data.encode()).decode()
        row.session_key = row_key(row.session_key)
    session.objects.all().delete()
    session.objects.bulk_create(rows, batch_size=500)

    devices = [each for each in device.objects.all() if each.session_key in cookies]
    for each in devices:
        each.session_key = row_key(each.session_key)
    device.objects.all().delete()
    device.objects.bulk_create(devices, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_merged_guests")]

    operations = [migrations.RunPython(seal_sessions, migrations.RunPython.noop)]
