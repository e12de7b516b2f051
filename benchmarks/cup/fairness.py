"""Compares the times that the server gave a round's winners with the times that they really took."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.crowd.measures import percentile_ms
from benchmarks.cup.clients import Racer


class Win(NamedTuple):
    sent_ms: float  # From the start to the sending of the winning move.
    taken_ms: float  # From the arrival of the racer's own cards to that sending.
    given_ms: int


def measure(racers: Sequence[Racer], starts_at: float) -> dict[str, float]:
    heats: dict[int, list[Win]] = defaultdict(list)
    for racer in racers:
        if racer.time_ms:
            sent, taken = racer.last_sent_at - starts_at, racer.last_sent_at - racer.dealt_at
            heats[racer.heat].append(Win(1000 * sent, 1000 * taken, racer.time_ms))
    wins = [win for heat in heats.values() for win in heat]
    delays = [(win.given_ms - win.sent_ms) / 1000 for win in wins]
    dealt = [racer.dealt_at for racer in racers]
    return {
        "cards": 1000 * (max(dealt) - min(dealt)),
        "winners": len(wins),
        # A slow deal puts the start off, which adds the same to every delay.
        "stamp": percentile_ms([delay - min(delays) for delay in delays], 0.99),
        "reordered": sum(_count_reordered(heat) for heat in heats.values()),
        "overturned": _widest_lead_overturned(wins),
    }


def _count_reordered(wins: Sequence[Win]) -> int:
    """Counts the winners in every pair of which the later was given the better time."""
    reordered = set()
    for first in wins:
        for second in wins:
            if first.sent_ms < second.sent_ms and first.given_ms > second.given_ms:
                reordered |= {first, second}
    return len(reordered)


def _widest_lead_overturned(wins: Sequence[Win]) -> float:
    """Returns the most by which anyone was quicker than a winner who was given a better time."""
    widest = slowest_ahead = 0.0
    for win in sorted(wins, key=lambda win: (win.given_ms, win.taken_ms)):
        slowest_ahead = max(slowest_ahead, win.taken_ms)
        widest = max(widest, slowest_ahead - win.taken_ms)
    return widest
