"""Days, rooms and clubs each have a revision that rises when they change. Processes poll it.

They ask the database and not Redis, so a change made elsewhere shows whatever message was lost.
"""

from collections.abc import Awaitable, Callable, Collection
from typing import Any

from django.db.models import Model

from game.realtime.process.lanes import Lane


async def poll(
    lane: Lane, model: type[Model], keys: Collection[Any], catch_up: Callable[[Any, Any], Awaitable[None]]
) -> None:
    """Calls `catch_up` with each key and its row's revision, which is None if the row has gone."""
    if keys:
        rows = model._default_manager.filter(pk__in=keys).values_list("pk", "revision")
        revisions = await lane.run(lambda: dict(rows.all()))
        for key in keys:
            await catch_up(key, revisions.get(key))
