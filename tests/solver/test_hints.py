import pytest

from game.engine import TURN, UNDO, Game, Position
from game.solver import review, solve
from game.solver.advice import Why
from game.solver.hints import Hint, exact_hint, plain_hint
from game.solver.reasons import reason_for
from tests.solver.games import TRICKY_DEAL, UNWINNABLE_DEAL, losing_index, play_greedily
from tests.vectors import SOLVED


@pytest.mark.parametrize("deal", [int(deal) for deal in SOLVED["par"]][:12])
def test_following_hints_wins_and_passes_up_only_pairs_that_would_lose(deal):
    game = Game.from_deal(deal)
    while game.position.left:
        hint = exact_hint(game)
        assert hint.winnable
        if hint.move == TURN:
            passed_up = [move for move in game.position.legal_moves() if move != TURN]
            assert not any(solve(game.position.play(move)).winnable for move in passed_up)
            assert hint.why.move in passed_up if passed_up else hint.why is None
        game = game.play(hint.move)
    assert exact_hint(game) == Hint(None, winnable=True)


def test_a_lost_position_gets_the_way_back_to_the_last_winnable_one():
    game = play_greedily(TRICKY_DEAL)
    hint = exact_hint(game)
    assert hint == Hint(None, winnable=False, undo=len(game.line) - losing_index(game), why=hint.why)
    assert hint.why.move == game.line[losing_index(game)]
    assert exact_hint(game.replay([UNDO] * hint.undo)).winnable
    assert exact_hint(game.replay([UNDO] * (hint.undo - 1))) == Hint(None, False, undo=1, why=hint.why)


def test_a_deal_that_never_could_be_won_offers_no_undo():
    why = Why(None, reason_for(Position.from_deal(UNWINNABLE_DEAL)))
    assert exact_hint(Game.from_deal(UNWINNABLE_DEAL).play(TURN)) == Hint(
        None, winnable=False, undo=0, why=why
    )


def test_out_of_budget_the_hint_is_plain_and_claims_nothing(monkeypatch):
    monkeypatch.setattr(review, "BUDGET", 1)
    game = Game.from_deal(TRICKY_DEAL)
    assert exact_hint(game) == Hint(plain_hint(game.position), winnable=None)


def test_a_plain_hint_clears_as_much_of_the_pyramid_as_it_can():
    assert plain_hint(Position.from_deal(1)) == "5h+8c"


def test_a_stuck_position_has_no_plain_hint_though_the_stock_can_turn():
    position = play_greedily(UNWINNABLE_DEAL).position
    assert TURN in position.legal_moves()
    assert plain_hint(position) is None
