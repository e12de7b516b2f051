"""Which moves of a win made it longer than par."""

import time
from functools import cache

from game.engine import Game
from game.solver.par import shortest
from game.solver.pool import long_running

BUDGET = 300_000  # positions in one search
CPU_SECONDS = 4.0


@long_running
def detours_in(deal: int, passes: int, line: tuple[str, ...]) -> list[tuple[int, int]]:
    """Returns the place in the line of each such move, and how many moves it added. Time may cut it short."""
    positions, deadline = (
        Game.from_deal(deal, passes).replay(line).positions,
        time.process_time() + CPU_SECONDS,
    )

    @cache
    def least(place: int) -> int | None:
        """The shortest win that begins with the line's first moves. It never falls as the line goes on."""
        if place == len(line):
            return place
        rest = shortest(positions[place], BUDGET).line if time.process_time() < deadline else ()
        return place + len(rest) if rest else None

    def between(first: int, last: int) -> list[tuple[int, int]]:
        late, early = least(last), least(first)
        if late is None or early == late:
            return []
        if last == first + 1:
            return [] if early is None else [(first, late - early)]
        # The later half comes first, since its searches are the quicker.
        middle = (first + last) // 2
        later = between(middle, last)
        return between(first, middle) + later

    return between(0, len(line))
