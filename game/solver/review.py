"""Looking back over a game: which positions could be won, and which moves threw the win away."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from game.engine import UNDO, Game, IllegalMove, Move, Position, UnreadableMove
from game.engine.errors import PlayerError, gettext_noop
from game.solver.advice import Why, advise
from game.solver.reasons import Reason, reason_for
from game.solver.search import solve

BUDGET = 1_000_000  # positions in one search: a couple of seconds
# A log of a thousand branches must not keep a worker for long.
CPU_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Slip:
    """A move from a position that could be won to one that cannot."""

    index: int  # in the log
    better: Move
    why: Why | None  # None where time ran out


@dataclass(frozen=True, slots=True)
class Review:
    winnable: tuple[bool | None, ...]  # at the start, and after each entry of the log; None where unknown
    slips: tuple[Slip, ...]
    why: Why | None  # for a deal that never could be won


class Judge:
    """Gives verdicts on whole lines of play, and remembers them.

    All that comes before a winnable position is winnable, and all that comes after a lost one is
    lost, so a few searches settle a line.
    """

    def __init__(self) -> None:
        self.winnable: dict[Position, bool] = {}
        self.winning_line: dict[Position, tuple[Move, ...]] = {}
        self._deadline = time.process_time() + CPU_SECONDS

    def settle(self, line: Sequence[Position]) -> None:
        """Learns the verdict on each position of a line, or on as many as its time allows."""
        low = max((i + 1 for i, position in enumerate(line) if self.winnable.get(position)), default=0)
        high = next((i for i, p in enumerate(line) if self.winnable.get(p) is False), len(line))
        probe = high - 1  # late positions are the quickest to solve
        while low < high and (winnable := self.judge(line[probe])) is not None:
            low, high = (probe + 1, high) if winnable else (low, probe)
            probe = (low + high) // 2
        self.winnable |= dict.fromkeys(line[:low], True) | dict.fromkeys(line[high:], False)

    def judge(self, position: Position) -> bool | None:
        if time.process_time() > self._deadline:
            return None
        verdict = solve(position, BUDGET)
        if verdict.line:
            self.winning_line[position] = verdict.line
        return verdict.winnable

    def why_lost(self, position: Position, move: Move | None = None) -> Why | None:
        """Says why this move loses, or with no move why the position is lost. Gives no advice."""
        reason = self._reason(position.play(move) if move else position)
        return Why(move, reason) if reason else None

    def advice(self, position: Position, move: Move) -> Why | None:
        """Says why this move loses a position that was judged winnable, and what to do instead."""
        reason = self._reason(position.play(move))
        return advise(position, move, reason, self.winning_line[position]) if reason else None

    def _reason(self, position: Position) -> Reason | None:
        return None if time.process_time() > self._deadline else reason_for(position, BUDGET)


def review_game(start: Position, log: Sequence[Move]) -> Review:
    games = list(accumulate(log, Game.play, initial=Game.from_position(start)))
    branches = [game for game, entry in zip(games, (*log, UNDO), strict=True) if entry == UNDO]
    judge = Judge()
    for game in reversed(branches):  # the line that the game ended on matters most
        judge.settle(game.positions)
    winnable = tuple(judge.winnable.get(game.position) for game in games)
    losing = [
        index
        for index, step in enumerate(pairwise(winnable))
        if step == (True, False)
        and (games[index].position in judge.winning_line or judge.judge(games[index].position))
    ]
    slips = []
    for index in reversed(losing):  # the latest matters most
        position = games[index].position
        why = judge.advice(position, games[index + 1].line[-1])
        slips.append(Slip(index, why.better if why and why.better else judge.winning_line[position][0], why))
    return Review(winnable, tuple(slips[::-1]), judge.why_lost(start) if winnable[0] is False else None)


class BadLog(PlayerError, ValueError):
    """The message is for whoever followed the link."""


def review_log(deal: int, passes: int, text: str, wins_only: bool) -> tuple[tuple[Move, ...], Review] | None:
    """A log as it came in a link, which is checked here so that no server spends time on it."""
    game = Game.from_deal(deal, passes)
    for number, entry in enumerate(text.split(), 1):
        try:
            game = game.play(entry)
        except (IllegalMove, UnreadableMove) as error:
            message = gettext_noop("Move %(number)s cannot be played. %(reason)s")
            raise BadLog(message, number=number, reason=error) from None
    if wins_only and game.position.left:
        return None
    return game.log, review_game(game.positions[0], game.log)
