"""Who is playing one day's deal right now, across all processes.

A process knows its own runners. Of the others it hears only a digest, whose size does not grow with them.
"""

import heapq
from collections.abc import Callable
from itertools import accumulate, chain
from math import log
from time import monotonic
from typing import Any, NamedTuple

from django.utils import timezone

from game.engine.rules import PYRAMID_SIZE
from game.realtime.process.peer import Peer
from game.realtime.protocol.frames import LiveRow
from game.realtime.refereeing.run import Run
from game.services.leaderboards.standings import LEADERS
from game.times import epoch_ms

HEARTBEAT_SECONDS = 1.0
PRESUMED_DEAD_SECONDS = 3.5
IDLE_MS = 90_000
NEIGHBOURS = 5
SAMPLES_A_LEVEL = 3

GUEST = "Guest"

# A runner's level is a band of the times that they are on course for. static/js/solo/field.js is the twin.
FASTEST_MS, LEVEL_STEP = 20_000, 1.05
# The pace counts this many extra cards in this extra time, so that one quick pair gives no lead.
HEAD_START_CARDS, HEAD_START_MS = 4, 20_000
# Those who are stuck or idle share one more level, behind all others.
RESTING = 76
LEVELS = range(RESTING + 1)


def level_of(left: int, elapsed_ms: int) -> int:
    a_card_ms = (max(0, elapsed_ms) + HEAD_START_MS) / (PYRAMID_SIZE - left + HEAD_START_CARDS)
    on_course_for = elapsed_ms + left * a_card_ms
    return min(RESTING - 1, int(log(max(1, on_course_for / FASTEST_MS), LEVEL_STEP)))


class Runner(NamedTuple):
    """A player in the field. Runners sort by best pace, then fewest cards left, then least time used."""

    level: int
    left: int
    minus_started_ms: int
    name: str  # empty for a guest


class Digest(NamedTuple):
    leaders: list[Runner]
    samples: list[Runner]  # a few of each level, to race against
    accounts: list[int]  # how many are on each level
    guests: list[int]
    heard_at: float


class Field:
    """The live racers of a daily, for the whole site or for one club.

    `publish` sends a digest to this field's `hear` in every process.
    """

    def __init__(self, publish: Callable[..., None], leaders: int = LEADERS) -> None:
        self._publish, self._most_leaders = publish, leaders
        self._own: dict[Peer, Runner] = {}
        self._idle_at: dict[Peer, int] = {}
        self._guest_games: dict[str, Peer] = {}  # by token
        self._has_changed = False
        self._published_at = self._swept_at = 0.0
        self._digests: dict[str, Digest] = {}
        self._merge()

    @property
    def racing(self) -> int:
        return self._accounts

    @property
    def guests(self) -> int:
        return self._all_ahead[-1] - self.racing

    @property
    def is_empty(self) -> bool:
        return not (self._own or self._digests or self._has_changed)

    def runner(self, peer: Peer) -> Runner | None:
        return self._own.get(peer)

    def place_of(self, runner: Runner) -> int:
        """Returns the runner's place among accounts and guests alike. Runners on one level share a place."""
        return self._all_ahead[runner.level] + 1

    def near(self, runner: Runner) -> list[Runner]:
        """Returns other runners, the closest in pace first."""
        if runner.level not in self._near:
            closest = sorted(self._samples, key=lambda other: abs(other.level - runner.level))
            self._near[runner.level] = closest[: NEIGHBOURS + 1]
        name, started = runner.name, runner.minus_started_ms
        others = self._near[runner.level]
        return [
            each for each in others if each.name != name or not (name or each.minus_started_ms == started)
        ]

    def set_runners(self, runners: dict[Peer, Runner]) -> None:
        """Replaces this process's runners. A club's field copies them from the site's field this way."""
        if runners != self._own:
            self._own, self._has_changed = runners, True

    def update(self, peer: Peer, name: str, run: Run, *, is_stuck: bool) -> None:
        started_ms, position = epoch_ms(run.started_at), run.saved_position
        if run.token and peer not in self._own:  # A guest's second tab takes the first one's row.
            if earlier := self._guest_games.get(run.token):
                self.remove(earlier)
            self._guest_games[run.token] = peer
        self._idle_at[peer] = started_ms + run.last_move_ms + IDLE_MS
        level = RESTING if is_stuck else level_of(position.left, run.elapsed_ms())
        self._put(peer, Runner(level, position.left, -started_ms, name))

    def remove(self, peer: Peer) -> None:
        if self._own.pop(peer, None):
            del self._idle_at[peer]
            self._has_changed = True

    def tick(self) -> None:
        """Publishes this process's digest when it is due, and drops those of dead processes."""
        now = monotonic()
        if now - self._swept_at >= HEARTBEAT_SECONDS:
            self._swept_at = now
            self._sweep()
        if self._has_changed or (self._own and now - self._published_at >= HEARTBEAT_SECONDS):
            self._has_changed, self._published_at = False, now
            self._publish(*self._digest())
        for sender, digest in list(self._digests.items()):
            if now - digest.heard_at > PRESUMED_DEAD_SECONDS:
                self.hear(sender, [], [], [], [])

    def hear(
        self, sender: str, leaders: list[Any], samples: list[Any], accounts: list[int], guests: list[int]
    ) -> None:
        if any(accounts) or any(guests):
            leading, sampled = ([Runner(*row) for row in rows] for rows in (leaders, samples))
            self._digests[sender] = Digest(leading, sampled, accounts, guests, monotonic())
        else:
            self._digests.pop(sender, None)
        self._merge()

    def _put(self, peer: Peer, runner: Runner) -> None:
        if self._own.get(peer) != runner:
            self._own[peer], self._has_changed = runner, True

    def _sweep(self) -> None:
        now = epoch_ms(timezone.now())
        for peer, idle_at in self._idle_at.items():
            if (runner := self._own[peer]).level != RESTING:
                level = RESTING if idle_at <= now else level_of(runner.left, now + runner.minus_started_ms)
                self._put(peer, Runner(level, *runner[1:]))
        self._guest_games = {token: peer for token, peer in self._guest_games.items() if peer in self._own}

    def _digest(self) -> tuple[list[Any], list[Any], list[int], list[int]]:
        accounts, guests, samples = [0] * len(LEVELS), [0] * len(LEVELS), []
        for runner in self._own.values():
            level = runner.level
            (accounts if runner.name else guests)[level] += 1
            if level != RESTING and accounts[level] + guests[level] <= SAMPLES_A_LEVEL:
                samples.append(tuple(runner))
        leaders = heapq.nsmallest(self._most_leaders, self._own.values())
        return [tuple(runner) for runner in leaders], samples, accounts, guests

    def _merge(self) -> None:
        digests = self._digests.values()
        accounts = [sum(digest.accounts[level] for digest in digests) for level in LEVELS]
        guests = [sum(digest.guests[level] for digest in digests) for level in LEVELS]
        self._accounts = sum(accounts)
        self._all_ahead = list(accumulate(map(sum, zip(accounts, guests, strict=True)), initial=0))
        self._samples = list(chain.from_iterable(digest.samples for digest in digests))
        self._near: dict[int, list[Runner]] = {}  # by level
        # For a moment after changing process, a runner is in two digests.
        by_name: dict[str | int, Runner] = {}
        for runner in heapq.merge(*(digest.leaders for digest in digests)):
            by_name.setdefault(runner.name or runner.minus_started_ms, runner)
        self.leaders = list(by_name.values())[: self._most_leaders]

    def live_rows(self, now: int) -> list[LiveRow]:
        return [
            LiveRow(name or GUEST, left, max(0, now + minus_ms), -minus_ms, not name)
            for _, left, minus_ms, name in self.leaders
        ]
