"""What to tell a player who asks for help."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import TURN, Game, Move, Position
from game.solver.review import Judge


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move | None
    winnable: bool | None = None  # None where unknown
    undo: int | None = None  # in a lost position, how many undos reach a winnable one; 0 if none does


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
        return Hint(judge.winning_move.get(game.position), winnable=True)
    verdicts = [judge.winnable.get(position) for position in game.positions]
    if verdicts[0] is False:
        return Hint(None, winnable=False, undo=0)
    can_go_back = verdicts[0] and None not in verdicts
    return Hint(None, winnable=False, undo=verdicts.count(False) if can_go_back else None)


def exact_hint_after(start: Position, line: Sequence[Move]) -> Hint:
    """Takes a game without its detours, which is less to send to a worker and to keep in a cache."""
    return exact_hint(Game.from_position(start).replay(line))
