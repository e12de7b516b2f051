"""Builds the histogram of a leaderboard's times from its tallies alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from game.models.leaderboard import UNCLEARED, band_of

FEWEST_BINS = 8
MOST_BINS = 24
WIDTHS_MS = [seconds * 1000 for seconds in (5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200)]


@dataclass(frozen=True)
class Bin:
    from_ms: int
    to_ms: int | None  # None for the last, if it gathers all slower times
    count: int

    def holds(self, ms: int) -> bool:
        return self.from_ms <= ms < (self.to_ms or UNCLEARED)


def bins(tallies: Mapping[int, int]) -> list[Bin]:
    """Returns equal bins for the fastest 95% and one for the rest, so that outliers do not skew the scale."""
    counts = {band: count for band, count in sorted(tallies.items()) if band < UNCLEARED}
    if not counts:
        return []
    most = sum(counts.values()) * 95 // 100
    slow = next(
        band for band, total in zip(counts, accumulate(counts.values()), strict=True) if total >= most
    )
    starts = _starts(min(counts), slow)
    spans = [(start, start + starts.step) for start in starts]
    found = [
        Bin(low, high, sum(n for band, n in counts.items() if low <= band < high)) for low, high in spans
    ]
    slower = sum(count for band, count in counts.items() if band >= starts.stop)
    return [*found, Bin(starts.stop, None, slower)] if slower else found


def _starts(fast: int, slow: int) -> range:
    """Returns the starts of the narrowest bins that are few enough and whose edges split no tally."""
    for width in WIDTHS_MS:
        first = fast - fast % width
        needed = (slow - first) // width + 1
        stop = first + min(max(needed, FEWEST_BINS), MOST_BINS) * width
        if needed <= MOST_BINS and all(band_of(edge) == edge for edge in range(first, stop + 1, width)):
            break
    return range(first, stop, width)
