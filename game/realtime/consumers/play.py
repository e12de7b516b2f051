"""`/ws/v1/play`: dailies and practice deals."""

import asyncio
import datetime as dt
import secrets
from typing import Any

import msgspec
from django.utils import timezone

from accounts.sessions import Identity
from game.engine import LAST_DEAL, Game
from game.models import Attempt
from game.models.daily import day_closes_at
from game.realtime import database, guests, races, tasks
from game.realtime.consumer import REFUSING
from game.realtime.limits import Allowance
from game.realtime.protocol import AskHint, GiveUp, Ping, PlayMove, Refusal, Start
from game.realtime.race import Race
from game.realtime.referee import Referee
from game.realtime.run import Run
from game.services import attempts, coach, dailies, solving, standings
from game.solver.draws import random_winnable

HINT_BURST = 30


class PlayConsumer(Referee):
    decoder = msgspec.json.Decoder(Start | PlayMove | GiveUp | AskHint | Ping)

    def __init__(self) -> None:
        super().__init__()
        self._starts = Allowance(per_second=1, burst=30)
        self._hints = Allowance(per_second=3, burst=HINT_BURST)
        self._hint_queue = asyncio.Lock()
        self._hints_waiting = 0
        self._race: Race | None = None

    async def on_start(self, start: Start) -> None:
        if not self._starts.take():
            raise Refusal("rate_limited", "Too many new games. Wait a second.")
        await self.settle()
        identity = await self.identify()
        if identity and not start.unranked:
            try:
                run = await self._stored_run(start, identity)
            except attempts.TakenOver:  # The account was deleted a moment ago.
                await self.sign_out()
                return
            seat = f"{identity.player_id}:{run.deal}:{run.game.position.passes}"
        else:
            run, seat = await self._unstored_run(start), None
        self._leave_race()
        await self.take_up(run, seat)
        if run.daily and _is_in_time(run.daily, run.started_at):
            await self._join_race(run, run.daily)

    async def _stored_run(self, start: Start, identity: Identity) -> Run:
        progress = None
        if start.resume and not start.fresh:
            progress = await database.requests.run(attempts.resume, identity.player_id, start.resume)
        if not progress:
            deal = await _deal_for(start)
            progress = await database.requests.run(
                attempts.start, identity.player_id, deal, start.passes, fresh=start.fresh
            )
        run = Run.of(progress)
        if run.status == "won":
            run.result = await self.result_of(run, progress.attempt)
        return run

    async def _unstored_run(self, start: Start) -> Run:
        deal = await _deal_for(start)
        daily = await database.requests.run(dailies.with_deal, deal) if start.passes == 3 else None
        run = guests.run_for(start, deal, daily.date if daily else None)
        if run.status == "won":
            run.result = await self.result_of(run, None)
        return run

    def describe(self, run: Run) -> dict[str, Any]:
        return super().describe(run) | ({} if run.attempt_id else {"clock": guests.clock_of(run)})

    async def result_of(self, run: Run, attempt: Attempt | None) -> dict[str, Any]:
        unranked = standings.why_unranked(attempt) if attempt else "practice" if self.identity else "guest"
        placing = None
        if attempt and attempt.on_the_day and attempt.daily_id and attempt.player_id:
            placing = await database.wins.insist(standings.placing, attempt.daily_id, attempt.player_id)
        return await super().result_of(run, attempt) | {
            "ranked": unranked is None,
            "unranked": unranked,
            "rank": placing and placing.rank,
            "best_ms": placing and placing.time_ms,
        }

    async def _join_race(self, run: Run, date: dt.date) -> None:
        self._race = races.on(date)
        self.progressed(run, run.game)
        await self._race.admit(self)

    def progressed(self, run: Run, saved: Game) -> None:
        if not (self._race and self.identity and run.attempt_id and run is self.run):
            return
        if run.is_over or run.is_taken_over:
            self._race.finish(self, has_won=run.status == "won")
        else:
            self._race.field.update(self, self.identity.name, saved.position.left, run.started_at)

    def _leave_race(self) -> None:
        if self._race:
            self._race.dismiss(self)
            self._race = None

    def release(self) -> None:
        super().release()
        self._leave_race()

    async def on_hint(self, _: AskHint) -> None:
        run = self.current_run()
        if run.is_over:
            raise Refusal("no_game", "This game is over.")
        if self._hints_waiting >= HINT_BURST or not self._hints.take():
            raise Refusal("rate_limited", "Too many hints. Wait a second.")
        # A task of its own, so that this socket's moves do not wait for the solver.
        self._hints_waiting += 1
        tasks.spawn(self._answer_hint(run, run.game))

    async def _answer_hint(self, run: Run, game: Game) -> None:
        try:
            async with self._hint_queue:  # One socket takes one place in the solver's queue.
                if self.is_open:
                    await self._give_hint(run, game)
        except attempts.TakenOver:
            await self.refuse(Refusal("no_game", "That game has ended, or has moved to another tab."))
        except REFUSING as error:
            await self.refuse(error)
        finally:
            self._hints_waiting -= 1

    async def _give_hint(self, run: Run, game: Game) -> None:
        player_id = self.identity.player_id if self.identity else None
        is_closed = await database.requests.run(dailies.is_closed_to, player_id, run.deal)
        hint = await coach.hint(game, exact=not is_closed)
        if run.attempt_id and not run.assisted:
            await database.requests.run(attempts.mark_assisted, run.attempt_id, run.lease)
        run.assisted = True
        if run is self.run:
            answer = {"move": hint.move, "winnable": hint.winnable, "undo": hint.undo}
            await self.reply({"type": "hint", "seq": len(game.log), **answer})


async def _deal_for(start: Start) -> int:
    if start.daily is not None:
        date = dailies.read_date(start.daily)
        dailies.check_playable(date)
        return await races.deal_of(date)
    if start.deal is not None:
        if not 0 <= start.deal <= LAST_DEAL:
            raise Refusal("no_such_deal", f"Deal numbers run from 0 to {LAST_DEAL:,}.")
        return start.deal
    if start.random == "winnable":
        return await asyncio.wrap_future(solving.pool.submit(random_winnable, start.passes))
    return secrets.randbelow(LAST_DEAL + 1)


def _is_in_time(date: dt.date, started_at: dt.datetime) -> bool:
    return started_at.date() == date and timezone.now() <= day_closes_at(date)
