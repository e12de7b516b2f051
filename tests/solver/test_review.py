from itertools import accumulate, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import REDO, UNDO, Game, Position
from game.solver import review, solve
from game.solver.hints import exact_hint
from game.solver.review import review_game
from tests.solver.games import TRICKY_DEAL, UNWINNABLE_DEAL, losing_index, play_greedily


def test_the_losing_move_is_found_beside_one_that_wins():
    game = play_greedily(TRICKY_DEAL)
    (slip,) = review_game(game.positions[0], game.log).slips
    assert slip.index == losing_index(game)
    assert solve(game.positions[slip.index].play(slip.better)).winnable
    assert slip.why == exact_hint(game).why


def test_a_deal_that_never_could_be_won_blames_no_move():
    game = play_greedily(UNWINNABLE_DEAL)
    found = review_game(game.positions[0], game.log)
    assert (set(found.winnable), found.slips) == ({False}, ())
    assert found.why == exact_hint(game).why


def test_a_review_that_runs_out_of_time_says_unknown(monkeypatch):
    monkeypatch.setattr(review, "CPU_SECONDS", -1)
    game = play_greedily(TRICKY_DEAL)
    found = review_game(game.positions[0], game.log)
    assert (set(found.winnable), found.slips) == ({None}, ())


@settings(max_examples=15)
@given(st.sampled_from([1, 3, 8, 13]), st.randoms(use_true_random=True))
def test_every_entry_of_a_log_with_undos_gets_the_solvers_verdict(deal, chance):
    game = start = Game.from_deal(deal)
    while len(game.log) < 80 and (moves := game.position.legal_moves()):
        game = game.play(chance.choice(moves))
        if game.position.left and chance.random() < 0.2:
            back = chance.randint(1, min(4, len(game.line)))
            game = game.replay([UNDO] * back + [REDO] * chance.randint(0, back))
    verdicts = [solve(step.position).winnable for step in accumulate(game.log, Game.play, initial=start)]
    found = review_game(Position.from_deal(deal), game.log)
    assert list(found.winnable) == verdicts
    assert [slip.index for slip in found.slips] == [
        index for index, step in enumerate(pairwise(verdicts)) if step == (True, False)
    ]
