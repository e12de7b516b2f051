import pytest

from game.engine import Game, Position
from game.solver import shortest, solve
from game.solver.odds import confidence_interval
from tests.vectors import SOLVED, WINNABLE_DEAL, WINNING_LINE


def wins(deal, line, passes=3):
    return Game.from_deal(deal, passes).replay(line).position.status == "won"


def test_verdicts_on_a_thousand_deals_are_right_and_their_lines_win():
    verdicts = {deal: solve(Position.from_deal(deal)) for deal in range(1, 1001)}
    assert [deal for deal, verdict in verdicts.items() if verdict.winnable is False] == SOLVED["unwinnable"]
    assert all(wins(deal, verdict.line) == verdict.winnable for deal, verdict in verdicts.items())


@pytest.mark.slow
def test_par_is_right_and_its_line_wins():
    for deal, par in list(SOLVED["par"].items())[::5]:
        line = shortest(Position.from_deal(int(deal))).line
        assert (deal, len(line), wins(int(deal), line)) == (deal, par, True)


def test_a_single_pass_wins_without_a_recycle_or_not_at_all():
    assert wins(577, solve(Position.from_deal(577, passes=1)).line, passes=1)
    assert [solve(Position.from_deal(1, passes)).winnable for passes in (3, 1)] == [True, False]


@pytest.mark.parametrize("search", [solve, shortest])
def test_a_search_that_runs_out_of_budget_says_unknown(search):
    verdict = search(Position.from_deal(WINNABLE_DEAL), budget=5)
    assert (verdict.winnable, verdict.line) == (None, ())


def test_par_is_unknown_when_the_budget_only_covers_the_verdict():
    position = Position.from_deal(12)
    assert solve(position, budget=5000).winnable
    assert shortest(position, budget=5000).winnable is None


@pytest.mark.parametrize("search", [solve, shortest])
def test_a_won_position_needs_no_moves(search):
    verdict = search(Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE).position)
    assert (verdict.winnable, verdict.line) == (True, ())


@pytest.mark.parametrize(
    ("won", "total", "interval"), [(5, 10, (0.2366, 0.7634)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))]
)
def test_the_confidence_interval_is_wilsons(won, total, interval):
    assert confidence_interval(won, total) == pytest.approx(interval, abs=1e-4)
