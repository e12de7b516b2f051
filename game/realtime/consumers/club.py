"""`/ws/v1/club/<key>`: a club's race today, for watchers."""

from game.realtime.consumers.base import Consumer


class ClubConsumer(Consumer):
    async def opened(self) -> None:
        await self.runtime.club_watch.watch(
            self, self.scope["url_route"]["kwargs"]["key"], await self.identify()
        )

    def release(self) -> None:
        self.runtime.club_watch.stop_watching(self)
