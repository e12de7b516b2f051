"""Polls the revisions of days, clubs, cups and rooms, which `models/revised.py` raises.

It asks the database and not Redis, so a change made elsewhere shows whatever message was lost.
"""

from collections.abc import Collection
from typing import Any

from django.db.models import Model

from game.realtime.process.lanes import Lane


async def poll(lane: Lane, model: type[Model], keys: Collection[Any]) -> dict[Any, int]:
    """Returns the revision of each of these rows that still exists, by its primary key."""
    if not keys:
        return {}
    rows = model._default_manager.filter(pk__in=list(keys)).values_list("pk", "revision")
    return await lane.run(lambda: dict(rows.all()))
