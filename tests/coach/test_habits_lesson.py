"""The positions of the lesson on the two habits, and the rules page's figures."""

import random

import pytest

from game.engine import Game
from game.engine.moves import cards_of
from game.solver import draws, solve
from game.solver.casual import Habits
from game.solver.drills import LEVELS, draw_drill
from tests.solver.plain_search import covers, each_has_a_partner, pyramid_of


@pytest.mark.parametrize("level", LEVELS)
def test_one_pair_is_safe_and_the_habit_finds_it(level, monkeypatch):
    monkeypatch.setattr(draws.secrets, "randbelow", random.Random(1).randrange)
    drill = draw_drill(level)
    position = Game.from_deal(drill.deal).replay(drill.line).position
    pairs = position.legal_pairs()
    assert position.left in level.cards_left
    assert sorted(pairs) == sorted([drill.safe, *(why.move for why in drill.losing)])
    assert [pair for pair in pairs if solve(position.play(pair)).winnable] == [drill.safe]

    def covered_by(pair):
        return sum(covers(position, card, other) for card in cards_of(pair) for other in pyramid_of(position))

    if level.habit == Habits.COUNT_PARTNERS:
        assert [pair for pair in pairs if each_has_a_partner(position.play(pair))] == [drill.safe]
    else:
        assert all(covered_by(why.move) < covered_by(drill.safe) for why in drill.losing)


@pytest.mark.django_db
@pytest.mark.parametrize("level", ["", "0", "8", "hard"])
def test_a_level_that_does_not_exist_is_refused(client, level):
    response = client.get("/learn/habits/drill", {"level": level})
    assert (response.status_code, response.json()["message"]) == (400, "The level is a number from 1 to 7.")


@pytest.mark.django_db
def test_the_rules_page_gives_the_worth_of_each_habit(client):
    page = client.get("/how-to-play/").content.decode()
    assert "from 34% to <strong>50%</strong>" in page and "from 34% to <strong>41%</strong>" in page
    assert "Together they win <strong>54%</strong>" in page
