"""The races that this process takes part in: usually today's, and yesterday's for its last hour."""

import datetime as dt
from time import monotonic
from typing import Any

from channels.db import database_sync_to_async

from game.realtime import database
from game.realtime.hub import hub
from game.realtime.race import Race
from game.services import dailies, standings

KEPT_SECONDS = 60

_races: dict[dt.date, Race] = {}


def on(date: dt.date) -> Race:
    if date not in _races:
        _races[date] = Race(date)
    _races[date].wanted_at = monotonic()
    return _races[date]


async def deal_of(date: dt.date) -> int:
    """The date's deal number, drawn if need be. Raises NoSuchDaily."""
    if date <= dailies.today() and (race := _races.get(date)) and race.summary:
        return race.summary.deal
    # A draw waits for the solver, so it stays off the threads that other players need.
    daily = await database.requests.run(dailies.stored, date)
    return (daily or await database_sync_to_async(dailies.for_date)(date)).deal


async def tick() -> None:
    for date, race in list(_races.items()):
        race.tick()
        if race.field.is_empty and not race.is_watched and monotonic() - race.wanted_at > KEPT_SECONDS:
            del _races[date]


async def follow_boards() -> None:
    """Asks the database, not Redis: so finishes elsewhere and staff's changes show whatever was lost."""
    if watched := {date: race for date, race in _races.items() if race.is_watched}:
        for date, revision in (await database.background.run(standings.revisions, watched)).items():
            await watched[date].catch_up(revision)


def _on_digest(digest: tuple[str, list[Any], list[int]], sender: str) -> None:
    date, leaders, by_cards_left = digest
    on(dt.date.fromisoformat(date)).field.hear(sender, leaders, by_cards_left)


hub.listen("field", _on_digest)
