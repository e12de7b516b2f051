"""Spreads sockets evenly over the workers. They share one port, and the system favours the first to wake."""

import time
from math import ceil
from typing import Any, NamedTuple

TICK_SECONDS = 0.05
# A worker that has not reported for this long is dead or stuck, and is not waited for.
SILENT_SECONDS = 1
SLACK, SLACK_SOCKETS = 1.1, 4
SHED_ABOVE, SHED_ABOVE_SOCKETS, SHARE_SHED_A_TICK = 1.25, 10, 0.02


class Verdict(NamedTuple):
    accepts: bool
    sheds: int


class Balance(NamedTuple):
    """One worker's view of the load. In the shared `reports`, each worker writes its sockets and the time."""

    reports: Any
    slot: int

    def weigh(self, sockets: int) -> Verdict:
        """Says whether this worker should take new connections, and how many sockets it should send away."""
        now = time.monotonic()
        self.reports[2 * self.slot : 2 * self.slot + 2] = (sockets, now)
        pairs = zip(self.reports[::2], self.reports[1::2], strict=True)
        fewest = min(count for count, at in pairs if now - at < SILENT_SECONDS)
        excess = sockets - (fewest * SHED_ABOVE + SHED_ABOVE_SOCKETS)
        return Verdict(sockets <= fewest * SLACK + SLACK_SOCKETS, ceil(max(0, excess) * SHARE_SHED_A_TICK))
