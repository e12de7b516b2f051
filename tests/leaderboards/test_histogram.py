from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.models.leaderboard import UNCLEARED, band_of
from game.services.leaderboards import histogram

some_times = st.sampled_from([100_000, 700_000, 4_000_000, 90_000_000]).flatmap(
    lambda slowest: st.lists(st.integers(slowest // 4, slowest), min_size=1, max_size=60)
)


def bins_of(scores):
    return histogram.bins(Counter(map(band_of, scores)))


@given(some_times)
def test_bins_made_from_tallies_count_every_time_exactly(times):
    bins = bins_of(times)
    assert [bin.count for bin in bins] == [sum(map(bin.holds, times)) for bin in bins]
    assert sum(bin.count for bin in bins) == len(times)
    assert len(bins) <= histogram.MOST_BINS + 1


def test_a_game_left_open_for_hours_does_not_widen_the_bins():
    bins = bins_of([41_000, 47_000, 62_000, 18_000_000])
    assert (bins[0], bins[-1]) == (histogram.Bin(40_000, 45_000, 1), histogram.Bin(80_000, None, 1))


def test_first_tries_that_did_not_clear_have_no_bin():
    assert bins_of([UNCLEARED + 4]) == []
