from collections import Counter

import pytest

from game.engine import LAST_DEAL, Game, Position, deal_cards
from tests.vectors import DEALS, GAMES


def deal_number(vector):
    return str(vector["deal"])


@pytest.mark.parametrize("vector", DEALS, ids=deal_number)
def test_a_number_always_gives_the_same_shuffle(vector):
    assert " ".join(deal_cards(vector["deal"])) == vector["cards"]


@pytest.mark.parametrize("number", [-1, LAST_DEAL + 1])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="0 to 4,294,967,295"):
        deal_cards(number)


@pytest.mark.parametrize("vector", DEALS, ids=deal_number)
def test_perft_counts_match(vector):
    ways_to_reach = Counter([Position.from_deal(vector["deal"])])
    counts = {}
    for depth in range(1, 13):
        before, ways_to_reach = ways_to_reach, Counter()
        for position, ways in before.items():
            for move in position.legal_moves():
                ways_to_reach[position.play(move)] += ways
        counts[str(depth)] = ways_to_reach.total()
    assert {depth: counts[depth] for depth in vector["perft"]} == vector["perft"]


@pytest.mark.parametrize("vector", GAMES, ids=deal_number)
def test_played_games_end_as_recorded(vector):
    end = Game.from_deal(vector["deal"]).replay(vector["moves"].split()).position
    assert end.status == vector["status"]
    assert (end.left, end.pass_number, len(end.stock)) == (vector["left"], vector["pass"], vector["stock"])
    assert (end.waste[-1] if end.waste else None) == vector["waste_top"]
    assert sorted(end.legal_moves()) == sorted(vector["legal"])
