"""What one socket keeps for a guest: the coach's price, and their daily if they are in a club."""

from contextlib import suppress

from game.realtime.process.lanes import Lanes, Unavailable
from game.realtime.refereeing import guests
from game.realtime.refereeing.run import Run
from game.services.clubs import guest_games


class Guest:
    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._coached_deal: int | None = None
        self._cleared_deal: int | None = None
        self._key, self._is_member = "", False

    def charge(self, run: Run) -> None:
        if run.deal != self._cleared_deal:
            self._coached_deal = run.deal
            run.assisted = run.coached = True

    async def begin(self, run: Run, key: str, *, says_coached: bool) -> None:
        """`key` is that of the guest's places, if they have any."""
        self._key, self._is_member = key if run.counts and run.is_racing_the_daily else "", False
        if self._key and not says_coached:
            says_coached = await self._lanes.requests.run(guest_games.has_had_help, key, run.deal)
        if says_coached or run.coached or run.deal == self._coached_deal:
            self.charge(run)
        await self.note_progress(run)

    async def note_progress(self, run: Run) -> None:
        """So that a first try which is never ended stands where it was left."""
        if self._key and run.token and not run.is_over:
            await self._try_to_store(run)

    async def note_end(self, run: Run) -> None:
        """A member's result waits for the database, as an account's does. Other guests' need none."""
        if run.is_won and run.daily and run.is_timed and not run.assisted:
            self._cleared_deal = run.deal
        if self._is_member:
            await self._lanes.wins.insist(guest_games.store, self._key, guests.facts_of(run), is_over=True)
        elif self._key:
            await self._try_to_store(run)  # They may have joined meanwhile.

    async def _try_to_store(self, run: Run) -> None:
        with suppress(Unavailable):
            self._is_member = await self._lanes.requests.run(
                guest_games.store, self._key, guests.facts_of(run), is_over=run.is_over
            )
