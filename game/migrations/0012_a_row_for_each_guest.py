"""Gives each guest a player's row, with their places, their seats and their games.

It stands alone, since PostgreSQL cannot alter a table in the transaction that changed its rows.
"""

import datetime as dt
import secrets
from typing import Any

from django.conf import settings
from django.db import migrations
from django.db.models import Min, OuterRef, Subquery
from django.utils import timezone

NOWHERE, CLUBS = 0, 1
DAY_CLOSES_AFTER = dt.timedelta(hours=25)


def describe_attempts(apps: Any, schema_editor: Any) -> None:
    attempts = apps.get_model("game", "Attempt").objects.using(schema_editor.connection.alias)
    attempts.exclude(receipt_token=None).update(trust="receipt")
    attempts.filter(mode="local").update(mode="solo", trust="local", reach=NOWHERE)
    attempts.filter(player=None).update(reach=CLUBS)
    claimed = attempts.filter(trust="receipt").exclude(claimed_at=None)
    for pk, started_at, claimed_at, key in list(
        claimed.values_list("pk", "started_at", "claimed_at", "guest_key")
    ):
        if claimed_at > dt.datetime.combine(started_at.date(), dt.time(), dt.UTC) + DAY_CLOSES_AFTER:
            attempts.filter(pk=pk).update(reach=CLUBS if key else NOWHERE)


def make_guests(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    users = apps.get_model(settings.AUTH_USER_MODEL).objects.using(database)
    members, seats, attempts, entries, coached = (
        apps.get_model("game", name).objects.using(database)
        for name in ("Member", "Seat", "Attempt", "RoundEntry", "CoachedDay")
    )
    holdings = {"member": members, "seat": seats, "attempt": attempts}
    came: dict[str, dt.datetime] = {}
    for name, rows in holdings.items():
        since = Min("started_at" if name == "attempt" else "joined_at")
        for key, at in (
            rows.filter(player=None).exclude(guest_key="").values_list("guest_key").annotate(at=since)
        ):
            came[key] = min(at, came.get(key, at))
    now = timezone.now()
    users.bulk_create(
        users.model(username=None, guest_key=key, date_joined=at, last_login=now) for key, at in came.items()
    )
    for rows in holdings.values():
        rows.filter(player=None).update(
            player=Subquery(users.filter(guest_key=OuterRef("guest_key")).values("pk"))
        )
    attempts.filter(player=None).update(
        player=Subquery(entries.filter(attempt=OuterRef("pk")).values("seat__player"))
    )
    # A game whose seat has gone may still be linked to, so it gets a guest whose secret nobody holds.
    for rows in holdings.values():
        for pk in list(rows.filter(player=None).values_list("pk", flat=True)):
            nobody = users.create(username=None, guest_key=secrets.token_hex(32), last_login=now)
            rows.filter(pk=pk).update(player=nobody)
    # A guest had paid the coach's price if they had a game with help, and no unaided win.
    dailies = attempts.filter(player__guest_key__isnull=False).exclude(daily=None)
    cleared = set(dailies.filter(status="won", assisted=False).values_list("player", "daily"))
    helped = dailies.filter(assisted=True).values_list("player", "daily").annotate(at=Min("started_at"))
    coached.bulk_create(
        coached.model(player_id=player, daily_id=date, since=at)
        for player, date, at in helped
        if (player, date) not in cleared
    )


class Migration(migrations.Migration):
    dependencies = [("game", "0011_trust_and_reach")]

    operations = [migrations.RunPython(describe_attempts), migrations.RunPython(make_guests)]
