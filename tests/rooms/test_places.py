import json
from pathlib import Path

import pytest

from game.services.rooms.ranking import RoundResult, cup_places, round_places, round_points
from tests import vectors

PLACES = json.loads(Path(vectors.__file__).with_name("places.json").read_text())


def test_racers_rank_by_time_then_cards_left_and_equals_share_a_place():
    results = {
        1: RoundResult(9),
        2: RoundResult(0, 70_000),
        3: RoundResult(28),
        4: RoundResult(9),
        5: RoundResult(0, 60_000),
    }
    assert list(round_places(results).items()) == [(5, 1), (2, 2), (1, 3), (4, 3), (3, 5)]
    assert round_points(results) == {5: 5, 2: 4, 1: 1, 4: 1, 3: 0}


def test_a_forfeit_comes_last_and_scores_nothing():
    results = {1: RoundResult(0, 30_000, is_forfeit=True), 2: RoundResult(28)}
    assert (round_places(results), round_points(results)) == ({2: 1, 1: 2}, {1: 0, 2: 1})


@pytest.mark.parametrize("vector", PLACES, ids=lambda vector: vector["case"])
def test_cups_and_rooms_give_the_places_of_the_vectors(vector):
    racers = dict(enumerate(vector["rounds"]))
    expected = {racer: place for racer, place in enumerate(vector["places"]) if place}
    stored = {
        racer: [each and {"left": each[0], "time_ms": each[1]} for each in rounds]
        for racer, rounds in racers.items()
    }
    assert cup_places(stored) == expected
    if len(racers[0]) == 1:
        assert round_places({racer: RoundResult(*only) for racer, [only] in racers.items()}) == expected
