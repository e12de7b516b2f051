import pytest

from game.views.shared.deal_numbers import read_deal_number
from game.views.shared.game_links import Linked, read_link


@pytest.mark.parametrize(
    "text",
    [
        "20260726",
        "#20260726",
        "20,260,726",
        "20.260.726",
        " 20 260\N{NO-BREAK SPACE}726\n",
        "Deal #20260726",
        "No. 20260726",
        "\N{LEFT-TO-RIGHT MARK}２０２６０７２６",
        "٢٠٢٦٠٧٢٦",
        "Reparto 20.260.726",
        "N.º 20260726",
        "nº20260726",
        "Donne n° 20\N{NARROW NO-BREAK SPACE}260\N{NARROW NO-BREAK SPACE}726",
        "Spiel Nr. 20260726",
        "ディール20260726",
        "التوزيعة رَقْم \u2068٢٠٬٢٦٠٬٧٢٦\u2069",
        "https://example.test:8000/deal/20260726/?passes=1",
        "example.test/embed/pyramid-solitaire?theme=dark&deal=20260726",
    ],
)
def test_a_number_is_read_however_it_is_written(text):
    assert read_deal_number(text) == 20260726


@pytest.mark.parametrize(
    "text",
    [
        "",
        "#",
        "-1",
        "Reparto -1",
        ".5",
        "1.5",
        "1e3",
        "abc7",
        "BCDF34",
        "12,34",
        "4294967296",
        "9" * 5000,
        "https://example.test/replay/7/",
    ],
)
def test_anything_else_is_told_the_range(text):
    with pytest.raises(ValueError, match="from 0 to 4,294,967,295"):
        read_deal_number(text)


@pytest.mark.parametrize(
    "text",
    [
        "Pyramid Race reparto 7\n🔺 Despejada en 1:02,3 · 48 jugadas\n¿Puedes superarlo?\n{link}",
        "Pyramid Race توزيعة \u20687\u2069\nهل تتفوق عليه؟\n\N{RIGHT-TO-LEFT MARK}\u2068{link}\u2069",
        "勝てますか\N{FULLWIDTH QUESTION MARK}「{link}」。",
        "Essayez : «{link}»",
    ],
)
def test_a_share_text_in_any_language_leads_to_its_game(text):
    shared = text.format(link="https://example.test/deal/7/?passes=1&vs=code")
    assert read_link(shared) == Linked(7, passes=1, challenge="code")
    assert read_deal_number(shared) == 7
