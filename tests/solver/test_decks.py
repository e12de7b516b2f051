import io

import pytest

from game.engine import deal_cards
from game.solver.decks import LARGEST_FILE, UnreadableDecks, read_decks

DECKS = [deal_cards(1), deal_cards(2)]


def on_one_line(cards):
    return " ".join(cards)


def as_pyramid(cards):
    rows = [cards[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
    return "\n".join([*(" ".join(row).center(20) for row in rows), "", " ".join(cards[28:])])


def in_rows_of(width):
    return lambda cards: "\n".join(" ".join(cards[at : at + width]) for at in range(0, len(cards), width))


def read(text, encoding="utf-8"):
    return read_decks(io.BytesIO(text.encode(encoding)))


def refusal(text):
    with pytest.raises(UnreadableDecks) as caught:
        read(text)
    return str(caught.value)


SPELLINGS = {
    "plain": str,
    "lower case": str.lower,
    "upper case": str.upper,
    "tens": lambda text: text.replace("T", "10"),
    "symbols": lambda text: text.translate(str.maketrans("cdhs", "♣♦♥♠")),
    "outlines, spaced": lambda text: text.translate(
        {ord(a): f" {b}" for a, b in zip("cdhs", "♧♢♡♤", strict=True)}
    ),
    "emoji": lambda text: text.replace("h", "♥\ufe0f"),
    "commas": lambda text: text.replace(" ", ", "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "comments": lambda text: "# Two decks\n" + text.replace("\n", " # so far\n"),
    "labels": lambda text: "Deck 1: " + text.replace("\n\n", "\nStock: "),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("layout", [on_one_line, as_pyramid, in_rows_of(1), in_rows_of(13), in_rows_of(28)])
def test_decks_are_read_however_they_are_typed(layout, spelling):
    assert read(SPELLINGS[spelling]("\n".join(map(layout, DECKS)))) == DECKS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_decks_are_read_however_they_are_saved(encoding):
    assert read("\xa0".join(DECKS[0]), encoding) == DECKS[:1]


@pytest.mark.parametrize(
    ("layout", "where"),
    [(on_one_line, "Line 2"), (as_pyramid, "Lines 2 to 10"), (in_rows_of(13), "Lines 2 to 5")],
)
def test_a_missing_card_is_named_and_the_next_deck_is_not_blamed(layout, where):
    text = f"\n{layout(DECKS[0][:-1])}\n{layout(DECKS[1])}"
    assert refusal(text) == f"{where}: the deck is missing 7h."


def test_a_repeated_card_is_named_with_both_its_lines():
    assert refusal(as_pyramid(DECKS[0]).replace("Th", "Qd")) == (
        "Line 5: Qd is repeated from line 1. Lines 1 to 9: the deck is missing 10h (Th)."
    )


def test_a_fifty_third_card_is_named():
    assert refusal(on_one_line([*DECKS[0], "2c"])) == "Line 1: 2c is repeated."


@pytest.mark.parametrize("word", ["1h", "11s", "Qx", "K"])
def test_an_unreadable_card_is_named_with_its_line(word):
    assert refusal(as_pyramid(DECKS[0]).replace("5s", word)).startswith(f"Line 3: '{word}' is not a card.")


def test_an_empty_file_is_refused():
    assert refusal("\ufeff\r\n") == "The file holds no cards."


def test_an_oversized_file_is_refused_unread():
    file = io.BytesIO(b"Ah " * LARGEST_FILE)
    with pytest.raises(UnreadableDecks, match="over 4 MB"):
        read_decks(file)
    assert file.tell() == LARGEST_FILE + 1
