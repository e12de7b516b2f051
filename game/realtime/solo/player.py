"""What a solo game does with its referee's reports: it tells the player, and the day's field."""

import datetime as dt

from game.models import Attempt
from game.realtime.daily.day import LiveDay
from game.realtime.process.peer import Peer
from game.realtime.protocol.frames import Result
from game.realtime.protocol.messages import Start
from game.realtime.refereeing import visitors
from game.realtime.refereeing.referee import Referee, why_stopped
from game.realtime.refereeing.run import Run
from game.realtime.runtime import Runtime
from game.realtime.solo import endings, starts
from game.realtime.solo.price import VisitorsPrice
from game.refusal import Refusal
from game.services import signing_keys


class SoloPlayer:
    def __init__(self, runtime: Runtime, peer: Peer) -> None:
        self.referee = Referee(runtime.desk, reports=self)
        self.price = VisitorsPrice()
        self._runtime, self._peer = runtime, peer
        self._day: LiveDay | None = None
        self._owner_id: int | None = None  # of the game, if it is stored

    async def start(self, start: Start) -> None:
        await self.referee.settle()
        if not signing_keys.are_loaded():  # The game's end is signed on the event loop, which makes no query.
            await self._runtime.lanes.requests.run(signing_keys.load)
        if player_id := await starts.owner_of(self._runtime, start, self._peer.identity):
            run, attempt = await starts.stored_run(self._runtime, start, player_id)
        else:
            run, attempt = await starts.unstored_run(self._runtime, start), None
            self.price.begin(run, says_coached=start.coached)
        self._owner_id = player_id
        if run.is_over:
            run.result = await self._result_of(run, attempt)
        run.played_by = self._peer.player_kind
        self.leave()
        self.referee.take_up(run)
        await self._send_game(run)
        if run.daily and run.is_racing_the_daily:
            self._runtime.days.stop_watching(self._peer)
            self._day = self._runtime.days.on(run.daily)
            self._runtime.clubs.enter(self._peer, self._day)
            self._update_field(run, run.status)
            await self._day.admit(self._peer)

    async def watch(self, date: dt.date) -> None:
        """Sends the socket that day's standings, unless it is racing. It gets one day's at a time."""
        if not (self._day and self._day.field.runner(self._peer)):
            self._leave_day()
            await self._runtime.days.watch(self._peer, date, stays_on_today=False)

    def leave(self) -> None:
        self.referee.release()
        self._leave_day()

    def _leave_day(self) -> None:
        self._runtime.clubs.leave(self._peer)
        if self._day:
            self._day.dismiss(self._peer)
            self._day = None

    async def stored(self, run: Run, seq: int) -> None:
        await self._peer.reply(ack := run.ack(seq))
        if seq == run.saved:
            self._update_field(run, ack.status)

    async def won(self, run: Run, attempt: Attempt | None) -> None:
        run.result = await self._result_of(run, attempt)
        await self.stored(run, run.saved)

    async def ended(self, run: Run) -> None:
        if run.result == Result():  # Giving up twice must not cost the queries twice.
            run.result = await self._result_of(run, None)
        await self._send_game(run)

    async def overruled(self, run: Run, refusal: Refusal) -> None:
        await self._peer.refuse(refusal)
        await self._send_game(run)

    async def taken_over(self, run: Run) -> None:
        self._update_field(run, run.status)
        await self._peer.refuse(why_stopped(run))

    async def _send_game(self, run: Run) -> None:
        game = run.describe()
        if not run.attempt_id:
            game.clock = visitors.clock_of(run)
        await self._peer.reply(game)
        self._update_field(run, run.status)

    def _update_field(self, run: Run, status: str) -> None:
        if not (self._day and run.counts):
            return
        if run.is_over or run.is_taken_over:
            self._day.finish(self._peer)
        else:
            name = self._peer.identity.name if self._peer.identity and run.attempt_id else None
            self._day.field.update(self._peer, name or "", run, is_stuck=status == "stuck")

    async def _result_of(self, run: Run, attempt: Attempt | None) -> Result:
        lane, is_guest = self._runtime.lanes.wins, not self._has_account
        if attempt and run.is_won:
            return await endings.of_win(lane, run, attempt, is_guest=is_guest)
        if self._owner_id:
            return await endings.of_loss(lane, run, self._owner_id, is_guest=is_guest)
        if not run.counts:
            return endings.of_uncounted(run, is_signed_in=not is_guest)
        if run.is_won:
            self.price.note_win(run)
        return await endings.of_visitor(lane, run)

    @property
    def _has_account(self) -> bool:
        return bool(self._peer.identity and self._peer.identity.name)
