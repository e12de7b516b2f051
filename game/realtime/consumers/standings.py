"""`/ws/v1/standings/<date or today>`: a day's race, for watchers."""

from game.realtime.consumers.base import Consumer
from game.services.daily import dailies


class StandingsConsumer(Consumer):
    async def opened(self) -> None:
        day = self.scope["url_route"]["kwargs"]["day"]
        date = dailies.read_date(day)
        await self.identify()
        await self.runtime.days.watch(self, date, stays_on_today=day == "today")

    def release(self) -> None:
        self.runtime.days.stop_watching(self)
