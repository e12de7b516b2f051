import pytest

from game.views.deal_numbers import read_deal_number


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
        "https://example.test:8000/deal/20260726/?passes=1",
        "example.test/embed/pyramid-solitaire?theme=dark&deal=20260726",
    ],
)
def test_a_number_is_read_however_it_is_written(text):
    assert read_deal_number(text) == 20260726


@pytest.mark.parametrize(
    "text", ["", "#", "-1", "1.5", "1e3", "12,34", "4294967296", "9" * 5000, "https://example.test/replay/7/"]
)
def test_anything_else_is_told_the_range(text):
    with pytest.raises(ValueError, match="from 0 to 4,294,967,295"):
        read_deal_number(text)
