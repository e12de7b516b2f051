"""What a search answers, and the budget that may cut it short."""

from dataclasses import dataclass

from game.engine import Move


@dataclass(frozen=True, slots=True)
class Verdict:
    winnable: bool | None  # None when the budget ran out first
    line: tuple[Move, ...] = ()  # moves that win, if any do


UNKNOWN = Verdict(None)
UNWINNABLE = Verdict(False)


class OutOfBudget(Exception):
    """A search has visited as many positions as it was allowed."""
