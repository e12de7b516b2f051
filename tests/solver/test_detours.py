from game.engine import Position
from game.solver.detours import detours_in
from game.solver.par import shortest
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


def test_a_wins_detours_add_up_to_what_it_is_over_par_and_the_shortest_win_has_none():
    best = shortest(Position.from_deal(WINNABLE_DEAL)).line
    assert detours_in(WINNABLE_DEAL, 3, best) == []
    found = detours_in(WINNABLE_DEAL, 3, tuple(WINNING_LINE))
    assert sum(added for _, added in found) == len(WINNING_LINE) - len(best) > 0
