import pytest

from game.formats import result_time


@pytest.mark.parametrize(
    ("ms", "text"),
    [(0, "0:00.0"), (59_999, "0:59.9"), (67_450, "1:07.4"), (7_267_000, "2:01:07.0"), (None, "–")],
)
def test_a_time_is_cut_to_the_tenth_and_never_rounded_up(ms, text):
    assert result_time(ms) == text
