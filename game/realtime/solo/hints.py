"""One socket's hints. Each is a task of its own, so that no move waits for the solver."""

import asyncio

from django.utils import translation
from django.utils.translation import gettext_lazy
from msgspec import UNSET

from game.engine import Game
from game.realtime.process.peer import Peer
from game.realtime.protocol.frames import Hint
from game.realtime.protocol.limits import TokenBucket
from game.realtime.refereeing import visitors
from game.realtime.refereeing.referee import Referee
from game.realtime.refereeing.run import Run
from game.realtime.runtime import Runtime
from game.realtime.solo.price import VisitorsPrice
from game.refusal import Refusal
from game.services.attempts import attempts
from game.services.coach import coach, explaining, pricing
from game.services.daily import dailies

BURST = 30


class Hints:
    def __init__(self, runtime: Runtime, peer: Peer, referee: Referee, price: VisitorsPrice) -> None:
        self._runtime, self._peer, self._referee, self._price = runtime, peer, referee, price
        self._allowance = TokenBucket(per_second=3, burst=BURST)
        self._turn = asyncio.Lock()  # One socket takes one place in the solver's queue.
        self._waiting = 0

    def ask(self) -> None:
        run = self._referee.current_run()
        if run.is_over:
            raise Refusal("no_game", gettext_lazy("This game is over."))
        if self._waiting >= BURST or not self._allowance.take():
            raise Refusal("rate_limited", gettext_lazy("Too many hints. Wait a second."))
        self._waiting += 1
        self._runtime.tasks.spawn(self._answer_in_turn(run, run.game))

    async def _answer_in_turn(self, run: Run, game: Game) -> None:
        try:
            async with self._turn:
                if self._peer.is_open:
                    await self._answer(run, game)
        except attempts.TakenOver:
            await self._peer.refuse(
                Refusal("no_game", gettext_lazy("That game has ended, or has moved to another tab."))
            )
        except Refusal as refusal:
            await self._peer.refuse(refusal)
        finally:
            self._waiting -= 1

    async def _answer(self, run: Run, game: Game) -> None:
        requests, identity = self._runtime.lanes.requests, self._peer.identity
        player_id = identity.player_id if identity else None
        hint = await coach.hint(game)
        # After the search, so that a hint which is refused costs nothing.
        if await requests.run(_charge, player_id, run.deal) and not run.attempt_id:
            self._price.charge(run)
        if run.attempt_id and not run.assisted:
            await requests.run(attempts.mark_assisted, run.attempt_id, run.lease)
        run.assisted = True
        if run is self._referee.run:
            clock = visitors.clock_of(run) if run.token else UNSET
            with translation.override(self._peer.language):
                why = explaining.explain(hint.why) if hint.why else None
            await self._peer.reply(Hint(len(game.log), hint.move, hint.winnable, hint.undo, clock, why))


def _charge(player_id: int | None, deal: int) -> bool:
    """Charges the coach's price if it is due, and returns whether the hint has a price."""
    return pricing.charge(player_id, dailies.with_deal(deal)) != pricing.Price.FREE
