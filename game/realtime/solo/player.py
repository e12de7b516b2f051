"""What a solo game does with its referee's reports: it tells the player, and the day's field."""

from django.utils import timezone

from game.models import Attempt
from game.models.daily import day_closes_at
from game.realtime.daily.day import LiveDay
from game.realtime.process.peer import Peer
from game.realtime.protocol.frames import Result
from game.realtime.protocol.messages import Start
from game.realtime.refereeing import guests
from game.realtime.refereeing.referee import Referee
from game.realtime.refereeing.run import Run
from game.realtime.runtime import Runtime
from game.realtime.solo import starts
from game.refusal import Refusal
from game.services import results
from game.services.attempts import TakenOver
from game.services.leaderboards import standings


class SoloPlayer:
    def __init__(self, runtime: Runtime, peer: Peer) -> None:
        self.referee = Referee(runtime.desk, reports=self)
        self._runtime, self._peer = runtime, peer
        self._day: LiveDay | None = None

    async def start(self, start: Start) -> None:
        await self.referee.settle()
        if self._peer.identity and not start.unranked:
            run, attempt = await starts.stored_run(self._runtime, start, self._peer.identity.player_id)
        else:
            run, attempt = await starts.unstored_run(self._runtime, start), None
        if run.is_won:
            run.result = await self._result_of(run, attempt)
        self.leave()
        self.referee.take_up(run)
        await self._send_game(run)
        if run.daily == run.started_at.date() and timezone.now() <= day_closes_at(run.daily):
            self._day = self._runtime.days.on(run.daily)
            self._update_field(run)
            await self._day.admit(self._peer)

    def leave(self) -> None:
        self.referee.release()
        if self._day:
            self._day.dismiss(self._peer)
            self._day = None

    async def stored(self, run: Run, seq: int) -> None:
        await self._peer.reply(run.ack(seq))
        self._update_field(run)

    async def won(self, run: Run, attempt: Attempt | None) -> None:
        run.result = await self._result_of(run, attempt)
        await self.stored(run, run.saved)

    async def ended(self, run: Run) -> None:
        await self._send_game(run)

    async def overruled(self, run: Run, refusal: Refusal) -> None:
        await self._peer.refuse(refusal)
        await self._send_game(run)

    async def taken_over(self, run: Run) -> None:
        self._update_field(run)
        await self._peer.refuse(TakenOver())

    async def _send_game(self, run: Run) -> None:
        game = run.describe()
        if not run.attempt_id:
            game.clock = guests.clock_of(run)
        await self._peer.reply(game)
        self._update_field(run)

    def _update_field(self, run: Run) -> None:
        identity = self._peer.identity
        if not (self._day and identity and run.attempt_id):
            return
        if run.is_over or run.is_taken_over:
            self._day.finish(self._peer, has_won=run.is_won)
        else:
            self._day.field.update(self._peer, identity.name, run.saved_left, run.started_at)

    async def _result_of(self, run: Run, attempt: Attempt | None) -> Result:
        placing, identity = None, self._peer.identity
        unranked = results.why_unranked(attempt) if attempt else "practice" if identity else "guest"
        if attempt and attempt.on_the_day and run.daily and identity:
            found = await self._runtime.lanes.wins.insist(standings.placings, run.daily, [identity.player_id])
            placing = found.get(identity.player_id)
        return Result(
            time_ms=run.last_move_ms,
            moves=len(run.game.line),
            ranked=unranked is None,
            unranked=unranked,
            rank=placing.rank if placing else None,
            best_ms=placing.time_ms if placing else None,
        )
