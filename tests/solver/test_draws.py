import random

import pytest

from game.engine import Position
from game.solver import draws, solve
from game.solver.casual import Habits, win_share
from game.solver.draws import difficulty_of, draw_daily, par_of, random_winnable
from tests.solver.games import UNWINNABLE_DEAL
from tests.vectors import SOLVED


@pytest.fixture
def seeded(monkeypatch):
    monkeypatch.setattr(draws.secrets, "randbelow", random.Random(1).randrange)


@pytest.mark.parametrize("passes", [3, 1])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_drawn_deal_can_be_won_and_is_as_hard_as_asked(seeded, passes, difficulty):
    deal = random_winnable(passes, difficulty)
    assert solve(Position.from_deal(deal, passes)).winnable
    assert difficulty_of(win_share(deal, passes), passes).lower() == difficulty


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(ValueError, match="easy, medium or hard"):
        random_winnable(3, "fiendish")


def test_seeding_the_random_module_does_not_foretell_a_draw():
    def draw():
        random.seed(1)
        return random_winnable(3)

    assert draw() != draw()


def test_the_week_runs_from_easy_to_hard(seeded):
    week = [draw_daily(weekday) for weekday in range(7)]
    shares = [draw.win_share for draw in week]
    assert shares == sorted(set(shares), reverse=True) == [win_share(draw.deal) for draw in week]
    assert [*map(difficulty_of, shares)] == ["Easy"] * 2 + ["Medium"] * 3 + ["Hard"] * 2
    assert all(solve(Position.from_deal(draw.deal)).winnable for draw in week)
    assert all(win_share(draw.deal, habits=Habits.BOTH) > 0.5 for draw in week)


def test_each_habit_wins_more_games_and_both_win_the_most():
    deals = [deal for deal in range(1, 41) if deal not in SOLVED["unwinnable"]]
    neither, counting, freeing, both = (
        sum(win_share(deal, habits=habits) for deal in deals)
        for habits in (Habits.NONE, Habits.COUNT_PARTNERS, Habits.FREE_THE_MOST, Habits.BOTH)
    )
    assert neither < min(counting, freeing) <= max(counting, freeing) < both


def test_no_casual_game_wins_an_unwinnable_deal():
    assert {win_share(deal) for deal in SOLVED["unwinnable"][:40]} == {0}


def test_only_a_winnable_deal_has_a_par():
    assert (par_of(24), par_of(UNWINNABLE_DEAL)) == (SOLVED["par"]["24"], None)
