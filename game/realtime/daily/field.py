"""Who is racing one day's deal right now, across all processes.

A process knows its own racers. Of the others it hears only a digest, whose size does not grow with them.
"""

import datetime as dt
import heapq
from itertools import accumulate
from time import monotonic
from typing import Any, NamedTuple

from game.engine.rules import PYRAMID_SIZE
from game.realtime.process.hub import Hub
from game.realtime.process.peer import Peer
from game.services.leaderboards.standings import LEADERS
from game.times import epoch_ms

HEARTBEAT_SECONDS = 1.0
PRESUMED_DEAD_SECONDS = 3.5


class Runner(NamedTuple):
    """Sorts the leader first: fewest cards left, then the least time used."""

    left: int
    minus_started_ms: int
    name: str


class Digest(NamedTuple):
    leaders: list[Runner]
    by_cards_left: list[int]  # how many racers have 0, 1, 2 ... cards left
    heard_at: float


class Field:
    def __init__(self, date: dt.date, hub: Hub) -> None:
        self._date, self._hub = date, hub
        self._own: dict[Peer, Runner] = {}
        self._own_by_cards_left = [0] * (PYRAMID_SIZE + 1)
        self._has_changed = False
        self._published_at = 0.0
        self._digests: dict[str, Digest] = {}
        self._ahead_of = [0] * (PYRAMID_SIZE + 2)
        self.leaders: list[Runner] = []

    @property
    def racing(self) -> int:
        return self._ahead_of[-1]

    @property
    def is_empty(self) -> bool:
        return not (self._own or self._digests or self._has_changed)

    def place_of(self, peer: Peer) -> int | None:
        """Runners with as many cards left share a place."""
        racer = self._own.get(peer)
        return self._ahead_of[racer.left] + 1 if racer else None

    def update(self, peer: Peer, name: str, left: int, started_at: dt.datetime) -> None:
        if (racer := self._own.get(peer)) and racer.left == left:
            return
        self.remove(peer)
        self._own[peer] = Runner(left, -epoch_ms(started_at), name)
        self._own_by_cards_left[left] += 1
        self._has_changed = True

    def remove(self, peer: Peer) -> None:
        if racer := self._own.pop(peer, None):
            self._own_by_cards_left[racer.left] -= 1
            self._has_changed = True

    def tick(self) -> None:
        """Publishes this process's digest when it is due, and drops those of dead processes."""
        now = monotonic()
        if self._has_changed or (self._own and now - self._published_at >= HEARTBEAT_SECONDS):
            self._has_changed, self._published_at = False, now
            leaders = [tuple(racer) for racer in heapq.nsmallest(LEADERS, self._own.values())]
            self._hub.publish("field", (self._date.isoformat(), leaders, self._own_by_cards_left.copy()))
        for sender, digest in list(self._digests.items()):
            if now - digest.heard_at > PRESUMED_DEAD_SECONDS:
                self.hear(sender, [], [])

    def hear(self, sender: str, leaders: list[Any], by_cards_left: list[int]) -> None:
        if leaders:
            self._digests[sender] = Digest([Runner(*racer) for racer in leaders], by_cards_left, monotonic())
        else:
            self._digests.pop(sender, None)
        digests = self._digests.values()
        counts = (sum(digest.by_cards_left[left] for digest in digests) for left in range(PYRAMID_SIZE + 1))
        self._ahead_of = list(accumulate(counts, initial=0))
        # For a moment after changing process, a racer is in two digests.
        by_name: dict[str, Runner] = {}
        for racer in heapq.merge(*(digest.leaders for digest in digests)):
            by_name.setdefault(racer.name, racer)
        self.leaders = list(by_name.values())[:LEADERS]
