"""`/ws/v1/standings/<date or today>`: a day's race, for watchers."""

import datetime as dt

from game.realtime import races
from game.realtime.consumer import Consumer
from game.realtime.race import Race
from game.services import dailies

_following_today: set["WatchConsumer"] = set()


class WatchConsumer(Consumer):
    race: Race | None = None

    async def opened(self) -> None:
        day = self.scope["url_route"]["kwargs"]["day"]
        date = dailies.read_date(day)
        await self.identify()
        await self.watch(date)
        if day == "today":
            _following_today.add(self)

    async def watch(self, date: dt.date) -> None:
        await races.deal_of(date)
        if self.is_open:
            if self.race:
                self.race.dismiss(self)
            self.race = races.on(date)
            await self.race.admit(self)

    def release(self) -> None:
        _following_today.discard(self)
        if self.race:
            self.race.dismiss(self)


async def roll_over() -> None:
    """At midnight, moves those who asked for today on to the new day."""
    today = dailies.today()
    for watcher in [each for each in _following_today if each.race and each.race.date != today]:
        await watcher.watch(today)
