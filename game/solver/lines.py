"""From the pairs that a search found to the moves that a player makes."""

from collections.abc import Collection, Iterable

from game.engine import DECK, TURN, Card, Move, Position, value_of
from game.engine.cards import KING
from game.engine.moves import removal

KINGS = frozenset(card for card in DECK if value_of(card) == KING)


def spell_out(
    position: Position, pairs: Iterable[tuple[Card, Card]], kings: Collection[Card] = KINGS
) -> tuple[Move, ...]:
    """Turns until each pair is free, and removes these Kings as soon as they are."""
    line: list[Move] = []
    to_come = iter(pairs)
    pair = next(to_come, None)
    while position.pyramid:
        free = position.free_cards
        move = next((card for card in free if card in kings), TURN)
        if move == TURN and pair and pair[0] in free and pair[1] in free:
            move, pair = removal(*pair), next(to_come, None)
        line.append(move)
        position = position.play(move)
    return tuple(line)
