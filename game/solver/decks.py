"""Reading decks as people type them: one a line, or laid out as a pyramid with its stock below."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import zip_longest
from typing import BinaryIO, NamedTuple, TypeAlias

from charset_normalizer import from_bytes

from game.engine import DECK, Card
from game.engine.rules import PYRAMID_SIZE

Deck: TypeAlias = tuple[Card, ...]

LARGEST_FILE = 4_000_000  # bytes: some 25,000 decks

_SUITS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f\ufeff\u200b")
_LABEL = re.compile(r"""^["\s]*(?:deck|deal|pyramid|row|stock|talon)\s*\d*\s*:""", re.IGNORECASE)
_GAP_BEFORE_SUIT = re.compile(r"(?<=[02-9atjqk]) (?=[cdhs]\b)", re.IGNORECASE)
_WORD = re.compile(r"""[^\s,;|/'"\[\]\x1a]+""")
_CARDS = {
    **{card.lower(): card for card in DECK},
    **{f"10{card[1]}": card for card in DECK if card[0] == "T"},
}


class UnreadableDecks(ValueError):
    """The message says where the fault is, for the person who typed the file."""


class _Row(NamedTuple):
    line: int
    cards: list[Card]


def read_decks(file: BinaryIO) -> list[Deck]:
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise UnreadableDecks(f"The file is over {LARGEST_FILE // 1_000_000} MB. Split it into smaller ones.")
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100).best()
    if decoded is None:
        raise UnreadableDecks("The file is not text. Save it as UTF-8.")
    lines = re.split(r"\r\n?|\n", str(decoded))
    rows = [_Row(line, cards) for line, text in enumerate(lines, 1) if (cards := _cards_in(text, line))]
    if not rows:
        raise UnreadableDecks("The file holds no cards.")
    return [_check(group) for group in _group(rows)]


def _cards_in(text: str, line: int) -> list[Card]:
    text = unicodedata.normalize("NFKC", text).translate(_SUITS).partition("#")[0]
    words = _WORD.findall(_GAP_BEFORE_SUIT.sub("", _LABEL.sub("", text)))
    for word in words:
        if word.lower() not in _CARDS:
            raise UnreadableDecks(f"Line {line}: {word[:20]!r} is not a card. Write them like 7s, 10h or Q♦.")
    return [_CARDS[word.lower()] for word in words]


def _group(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Finds where each deck ends, even if it has a card too few or too many.

    Blank lines tell nothing: they also come between a pyramid and its stock, or between all rows.
    """
    group: list[_Row] = []
    count = 0
    for row, following in zip_longest(rows, rows[1:]):
        width = len(row.cards)
        is_apex = width == 1 and following and len(following.cards) == 2
        overflows = count + width - len(DECK) > len(DECK) - count
        if group and (overflows or width > PYRAMID_SIZE + 1 or is_apex):
            yield group
            group, count = [], 0
        group.append(row)
        count += width
    yield group


def _check(rows: list[_Row]) -> Deck:
    first, last = rows[0].line, rows[-1].line
    faults: list[str] = []
    found: dict[Card, int] = {}
    for line, cards in rows:
        for card in cards:
            if card in found and not faults:
                earlier = "" if found[card] == line else f" from line {found[card]}"
                faults.append(f"Line {line}: {_name(card)} is repeated{earlier}.")
            found[card] = line
    if missing := [_name(card) for card in DECK if card not in found]:
        where = f"Line {first}" if first == last else f"Lines {first} to {last}"
        faults.append(f"{where}: the deck is missing {', '.join(missing)}.")
    if faults:
        raise UnreadableDecks(" ".join(faults))
    return tuple(found)


def _name(card: Card) -> str:
    return f"10{card[1]} ({card})" if card[0] == "T" else card
