"""A position on the table, and what may be played from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Literal, Self, TypeAlias

from game.engine.cards import DECK, KING, Card, value_of
from game.engine.deals import deal_cards
from game.engine.errors import gettext_noop
from game.engine.moves import TURN, IllegalMove, Move, cards_of, parse_move, removal

Status: TypeAlias = Literal["playing", "stuck", "won"]

ROWS = 7
PYRAMID_SIZE = 28
FULL_PYRAMID = (1 << PYRAMID_SIZE) - 1
PASS_CHOICES = (1, 3)

# For each place, the bits of the two cards that lie on it. The last row's bits are off the pyramid.
COVERED_BY = tuple(
    0b11 << (row * (row + 1) // 2 + column + row + 1) for row in range(ROWS) for column in range(row + 1)
)


@cache  # Only 1,430 pyramid shapes can arise.
def free_places(pyramid: int) -> tuple[int, ...]:
    return tuple(
        place for place in range(PYRAMID_SIZE) if pyramid >> place & 1 and not pyramid & COVERED_BY[place]
    )


@dataclass(frozen=True, slots=True)
class Position:
    cards: tuple[Card, ...]  # the whole deal, as dealt
    pyramid: int  # bit n is set while card n is still in the pyramid
    talon: tuple[Card, ...]  # the waste, then the stock, in drawing order
    turned: int  # how many of the talon's cards are in the waste
    pass_number: int
    passes: int

    @classmethod
    def from_deal(cls, number: int, passes: int = 3) -> Self:
        return cls.from_cards(deal_cards(number), passes)

    @classmethod
    def from_cards(cls, cards: Sequence[Card], passes: int = 3) -> Self:
        if sorted(cards) != sorted(DECK):
            raise ValueError("A deal holds each of the 52 cards once.")
        if passes not in PASS_CHOICES:
            raise ValueError("A game has three passes or one.")
        return cls(tuple(cards), FULL_PYRAMID, tuple(cards[PYRAMID_SIZE:]), 0, 1, passes)

    @property
    def left(self) -> int:
        """How many cards the pyramid still holds."""
        return self.pyramid.bit_count()

    @property
    def stock(self) -> tuple[Card, ...]:
        """The next card to be turned comes first."""
        return self.talon[self.turned :]

    @property
    def waste(self) -> tuple[Card, ...]:
        """The top card comes last."""
        return self.talon[: self.turned]

    @property
    def recycles_left(self) -> int:
        return self.passes - self.pass_number

    @property
    def free_cards(self) -> tuple[Card, ...]:
        """The uncovered cards of the pyramid, then the top of the waste."""
        return (*(self.cards[place] for place in free_places(self.pyramid)), *self.waste[-1:])

    @property
    def status(self) -> Status:
        if not self.pyramid:
            return "won"
        free = {value_of(self.cards[place]) for place in free_places(self.pyramid)}
        if KING in free or any(KING - value_of(card) in free for card in self._reachable_talon()):
            return "playing"
        return "playing" if any(KING - value in free for value in free) else "stuck"

    def legal_moves(self) -> list[Move]:
        if not self.pyramid:
            return []
        moves = [card for card in self.free_cards if value_of(card) == KING]
        moves += self.legal_pairs()
        if self.stock or (self.waste and self.recycles_left):
            moves.append(TURN)
        return moves

    def legal_pairs(self) -> list[Move]:
        pairs = combinations(self.free_cards, 2)
        return [removal(*pair) for pair in pairs if sum(map(value_of, pair)) == KING]

    def play(self, move: str) -> "Position":
        """The position after a removal or a turn. Raises UnreadableMove or IllegalMove."""
        move = parse_move(move)
        if not self.pyramid:
            raise IllegalMove(gettext_noop("The game is already won."))
        if move == TURN:
            return self._turn()
        if cards := cards_of(move):
            return self._remove(cards)
        raise IllegalMove(f"A position has no history to {move}.")

    def _turn(self) -> "Position":
        if self.turned < len(self.talon):
            turned, pass_number = self.turned + 1, self.pass_number
        elif not self.talon:
            raise IllegalMove(gettext_noop("The stock and the waste are empty."))
        elif self.recycles_left:
            turned, pass_number = 0, self.pass_number + 1
        else:
            raise IllegalMove(gettext_noop("That was the last pass through the stock."))
        return Position(self.cards, self.pyramid, self.talon, turned, pass_number, self.passes)

    def _remove(self, cards: tuple[Card, ...]) -> "Position":
        values = [value_of(card) for card in cards]
        if len(cards) == 1 and values != [KING]:
            raise IllegalMove(gettext_noop("Only a King goes alone."))
        if sum(values) != KING:
            raise IllegalMove(
                gettext_noop("%(first)s + %(second)s = %(total)s, not 13."),
                first=values[0],
                second=values[1],
                total=sum(values),
            )
        pyramid, talon, turned = self.pyramid, self.talon, self.turned
        for card in cards:
            if self.turned and card == self.talon[self.turned - 1]:
                talon, turned = talon[: turned - 1] + talon[turned:], turned - 1
            elif (place := self.cards.index(card)) in free_places(self.pyramid):
                pyramid ^= 1 << place
            else:
                raise IllegalMove(gettext_noop("%(card)s is not free."), card=card)
        return Position(self.cards, pyramid, talon, turned, self.pass_number, self.passes)

    def _reachable_talon(self) -> tuple[Card, ...]:
        if self.recycles_left:
            return self.talon
        # A King on top of the waste can go alone, which uncovers the card beneath it.
        without_kings = [card for card in self.waste if value_of(card) != KING]
        return (*without_kings[-1:], *self.stock)
