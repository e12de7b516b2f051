"""Places in a race: in a room's round, in a cup, and in either while it is still being raced.

The fewest cards left come first, and then the least time. tests/vectors/places.json has examples.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from game.engine.rules import PYRAMID_SIZE
from game.models.cup import CAP_SECONDS, removed_a_card

CAP_MS = CAP_SECONDS * 1000

# Cards left and then milliseconds, so that the least is the best.
Total: TypeAlias = tuple[int, int]
# A cup entrant's rounds, as `CupEntry.rounds` stores them: each has `left` and `time_ms`, or was missed.
CupRounds: TypeAlias = Sequence[Mapping[str, Any] | None]


def places(totals: Mapping[int, Total]) -> dict[int, int]:
    """Returns each racer's place, best first. Equal totals share a place."""
    order = sorted(totals.values())
    best_first = sorted(totals, key=totals.__getitem__)
    return {racer: bisect_left(order, totals[racer]) + 1 for racer in best_first}


class RoundResult(NamedTuple):
    left: int
    time_ms: int | None = None
    is_forfeit: bool = False

    @property
    def total(self) -> Total:
        """A forfeit comes behind even those who removed no card."""
        return (PYRAMID_SIZE + 1, 0) if self.is_forfeit else (self.left, self.time_ms or 0)


def round_places(results: Mapping[int, RoundResult]) -> dict[int, int]:
    return places({racer: result.total for racer, result in results.items()})


def round_points(results: Mapping[int, RoundResult]) -> dict[int, int]:
    """Returns each racer's points: one for each rival behind them, and one for clearing."""
    totals = [result.total for result in results.values()]
    points = {}
    for racer, result in results.items():
        has_cleared = not (result.left or result.is_forfeit)
        points[racer] = sum(total > result.total for total in totals) + has_cleared
    return points


def cup_total(rounds: CupRounds) -> Total:
    """Adds up a cup's rounds. An uncleared one counts the time cap, and a missed one also every card."""
    left = time_ms = 0
    for each in rounds:
        left += each["left"] if each else PYRAMID_SIZE
        time_ms += each["time_ms"] if each and each["time_ms"] is not None else CAP_MS
    return left, time_ms


def cup_places(entrants: Mapping[int, CupRounds]) -> dict[int, int]:
    """Returns the places of the entrants who have removed a card. The others have none."""
    return places({racer: cup_total(rounds) for racer, rounds in entrants.items() if removed_a_card(rounds)})
