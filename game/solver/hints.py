"""What to tell a player who asks for help."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import TURN, Game, Move, Position
from game.solver.advice import Why
from game.solver.review import Judge


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move | None
    winnable: bool | None = None  # None where unknown
    undo: int | None = None  # in a lost position, how many undos reach a winnable one; 0 if none does
    why: Why | None = None  # for the move that lost, or for a pair that the hint passes up


def plain_hint(position: Position) -> Move | None:
    """A move that anyone could see, chosen with no look ahead. None once no pyramid card can go."""
    if position.status != "playing":
        return None
    # Removals come first, so this turns only when the card that keeps the game alive is yet to come.
    return min(position.legal_moves(), key=lambda move: (move == TURN, position.play(move).left))


def exact_hint(game: Game) -> Hint:
    """A move that keeps the win in reach, or else the way back to the last position that had one."""
    judge = Judge()
    judge.settle(game.positions)
    winnable = judge.winnable.get(game.position)
    if winnable is None:
        return Hint(plain_hint(game.position))
    if winnable:
        return _way_on(game.position, judge)
    verdicts = [judge.winnable.get(position) for position in game.positions]
    if verdicts[0] is False:
        return Hint(None, winnable=False, undo=0, why=judge.why_lost(game.positions[0]))
    if None in verdicts:
        return Hint(None, winnable=False)
    undo = verdicts.count(False)
    return Hint(
        None, winnable=False, undo=undo, why=judge.advice(game.positions[-undo - 1], game.line[-undo])
    )


def _way_on(position: Position, judge: Judge) -> Hint:
    if not position.left:
        return Hint(None, winnable=True)
    move = judge.winning_line[position][0]
    # A winning line turns the stock only where every pair on offer would lose.
    if move == TURN and position.legal_pairs():
        return Hint(move, winnable=True, why=judge.why_lost(position, plain_hint(position)))
    return Hint(move, winnable=True)


def exact_hint_after(start: Position, line: Sequence[Move]) -> Hint:
    """Takes a game without its detours, which is less to send to a worker and to keep in a cache."""
    return exact_hint(Game.from_position(start).replay(line))
