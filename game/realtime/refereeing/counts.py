"""Counts the games that this process referees. The counts wait in memory, so that no move writes one."""

from collections import Counter

from game.realtime.process.lanes import Lane
from game.realtime.refereeing.run import Run
from game.services.daily import dailies
from game.services.moderation import activity


class GameCounts:
    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        # Both run from the start of the process. Only the lane's thread changes the second.
        self._seen: Counter[activity.Counted] = Counter()
        self._stored: Counter[activity.Counted] = Counter()

    def add(self, run: Run, event: activity.Event) -> None:
        if run.counts:
            self._seen[dailies.today(), run.played_by, event] += 1

    async def store(self) -> None:
        if self._seen != self._stored:
            await self._lane.run(self._store_up_to, self._seen.copy())

    def _store_up_to(self, seen: Counter[activity.Counted]) -> None:
        """Adds what is not yet stored. So an outage loses nothing, and a stall adds nothing twice."""
        activity.add_to_counts(seen - self._stored)
        self._stored = self._stored | seen  # A new counter, since the loop may be reading the old one.
