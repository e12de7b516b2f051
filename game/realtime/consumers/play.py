"""`/ws/v1/play`: dailies and practice deals."""

import msgspec
from django.utils.translation import gettext_lazy

from game.realtime.consumers.base import Consumer
from game.realtime.protocol.limits import TokenBucket
from game.realtime.protocol.messages import AskHint, GiveUp, Ping, PlayMove, Start, Watch
from game.realtime.runtime import Runtime
from game.realtime.solo.hints import Hints
from game.realtime.solo.player import SoloPlayer
from game.refusal import Refusal
from game.services.attempts.attempts import TakenOver
from game.services.daily import dailies


class PlayConsumer(Consumer):
    decoder = msgspec.json.Decoder(Start | PlayMove | GiveUp | AskHint | Watch | Ping)

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._starts = TokenBucket(per_second=1, burst=30)
        self._player = SoloPlayer(runtime, self)
        self._hints = Hints(runtime, self, self._player.referee, self._player.price)

    async def on_start(self, start: Start) -> None:
        if not self._starts.take():
            raise Refusal("rate_limited", gettext_lazy("Too many new games. Wait a second."))
        await self.identify(start.member)
        try:
            await self._player.start(start)
        except TakenOver:  # The account was deleted a moment ago.
            await self.sign_out()

    async def on_watch(self, watch: Watch) -> None:
        if not self._starts.take():
            raise Refusal("rate_limited", gettext_lazy("Too many requests. Wait a second."))
        await self.identify()
        await self._player.watch(dailies.read_date(watch.daily))

    async def on_move(self, message: PlayMove) -> None:
        await self._player.referee.move(message.seq, message.move)

    async def on_give_up(self, _: GiveUp) -> None:
        await self._player.referee.give_up()

    async def on_hint(self, _: AskHint) -> None:
        self._hints.ask()

    async def settle(self) -> None:
        await self._player.referee.settle()

    def release(self) -> None:
        self._player.leave()
        self.runtime.days.stop_watching(self)
