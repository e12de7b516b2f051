"""Plays back one reel, and tracks how far each of its runs had got at any moment."""

import asyncio
import datetime as dt
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import count

from django.utils import timezone

from game.engine import Game, Move
from game.engine.rules import PYRAMID_SIZE
from game.realtime.protocol.live_frames import ShownRun
from game.services.live import END, Reel
from game.services.rooms.ranking import CAP_MS, Total, places
from game.times import MILLISECOND, epoch_ms

MOVES_AT_ONCE = 50
_numbers = count(epoch_ms(timezone.now()))


class Screening:
    def __init__(self, reel: Reel, zero_at: dt.datetime) -> None:
        """Starts a playback in which viewers see the round's first moment at `zero_at`."""
        self.number, self.reel, self.zero_at = next(_numbers), reel, zero_at
        self.runs = {run.id: run for run in reel.runs}
        self.ended: set[int] = set()
        self.read_to_ms = -1
        self._games = dict.fromkeys(self.runs, Game.from_deal(reel.deal))
        self._lefts: dict[int, list[int]] = {run_id: [PYRAMID_SIZE] for run_id in self.runs}
        self._ranks: dict[int, int] = {}
        self._lengths: dict[int, int] = {}

    @property
    def shown_ms(self) -> int:
        return (timezone.now() - self.zero_at) // MILLISECOND

    async def learn(self, news: Mapping[int, Sequence[tuple[int, Move, int]]]) -> None:
        """Adds numbered log entries, ignoring repeats.

        After a gap, the round is read again from its start.
        """
        for run_id in news.keys() & self.runs.keys():
            log = self.runs[run_id].timed_log
            for entry in news[run_id]:
                if entry == END:
                    self.ended.add(run_id)
                elif entry[0] == len(log) + 1:
                    log.append(entry[1:])
                elif entry[0] > len(log):
                    self.read_to_ms = -1
        played = count(1)
        for run_id, run in self.runs.items():
            for move, _ in run.timed_log[len(self._lefts[run_id]) - 1 :]:
                self._games[run_id] = self._games[run_id].play(move)
                self._lefts[run_id].append(self._games[run_id].position.left)
                if next(played) % MOVES_AT_ONCE == 0:
                    await asyncio.sleep(0.001)

    def advance(self) -> list[int]:
        """Advances the playback to the present, and returns the runs' ids, best first."""
        until_ms = self.shown_ms
        totals: dict[int, Total] = {}
        for run_id, run in self.runs.items():
            length = self._lengths[run_id] = bisect_right(run.timed_log, until_ms, key=lambda entry: entry[1])
            left = self._lefts[run_id][length]
            totals[run_id] = (
                run.before[0] + left,
                run.before[1] + (CAP_MS if left else run.timed_log[-1][1]),
            )
        self._ranks = places(totals)
        return sorted(self._ranks, key=self._ranks.__getitem__)

    def has_moves_after(self, run_id: int, at_ms: int) -> bool:
        log = self.runs[run_id].timed_log
        return bool(log) and log[-1][1] > at_ms

    def count_racing(self, at_ms: int) -> int:
        """Counts the runs that have not finished or given up by this time on the racers' clocks."""
        may_go_on = self.runs.keys() - self.ended if self.reel.kind == "live" else set()
        return sum(run_id in may_go_on or self.has_moves_after(run_id, at_ms) for run_id in self.runs)

    def shown(self, run_id: int, skipped: int = 0) -> ShownRun:
        run = self.runs[run_id]
        entries = run.timed_log[skipped : self._lengths[run_id]]
        return ShownRun(run_id, run.name, run.kind, self._ranks[run_id], run.before, skipped, entries)
