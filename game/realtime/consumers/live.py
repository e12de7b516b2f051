"""`/ws/v1/live`: the game that `/live/` is showing, for watchers."""

from django.utils.translation import gettext_lazy

from game.realtime.consumers.base import Consumer
from game.realtime.protocol import live_frames
from game.realtime.protocol.limits import TokenBucket
from game.realtime.runtime import Runtime
from game.refusal import Refusal


class LiveConsumer(Consumer):
    decoder = live_frames.decoder

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._lists = TokenBucket(per_second=0.2, burst=5)

    async def opened(self) -> None:
        await self.runtime.broadcast.admit(self)

    def release(self) -> None:
        self.runtime.broadcast.dismiss(self)

    async def on_follow(self, follow: live_frames.Follow) -> None:
        await self.runtime.broadcast.follow(self, follow.racer)

    async def on_racers(self, _: live_frames.ListRacers) -> None:
        if not self._lists.take():
            raise Refusal("rate_limited", gettext_lazy("Too many requests. Wait a few seconds."))
        await self.push(self.runtime.broadcast.racers_frame())
