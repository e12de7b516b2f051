from dataclasses import replace

import pytest

from game.engine import DECK, Game, IllegalMove, Position, UnreadableMove, parse_move
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


def apex_alone(waste, stock=(), pass_number=1):
    """Deal 1 with only its apex left, the Queen of diamonds."""
    return replace(
        Position.from_deal(1), pyramid=1, talon=(*waste, *stock), turned=len(waste), pass_number=pass_number
    )


def test_a_pair_is_read_in_either_order_and_written_lower_rank_first():
    assert parse_move("Qs+Ah") == parse_move("Ah+Qs") == "Ah+Qs"


@pytest.mark.parametrize("text", ["", "TURN", "6h+", "10h+3s", "6h+7s+Kd", " Kd", "6h 7s", "Kx"])
def test_other_text_is_unreadable(text):
    with pytest.raises(UnreadableMove):
        parse_move(text)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("9d+5h", "5 \\+ 9 = 14"),
        ("7s", "Only a King"),
        ("Kh+Kh", "13 \\+ 13"),
        ("6s+7s", "6s is not free"),
        ("Kc", "Kc is not free"),
        ("undo", "nothing to undo"),
        ("redo", "nothing to redo"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        Game.from_deal(1).play(move)


def test_two_waste_cards_never_pair():
    with pytest.raises(IllegalMove, match="not free"):
        apex_alone(["3c", "Tc"]).play("3c+Tc")


def test_a_card_does_not_pair_with_one_that_covers_it():
    six_under_seven = replace(Position.from_deal(1), pyramid=1 << 5 | 1 << 8)
    with pytest.raises(IllegalMove, match="6h is not free"):
        six_under_seven.play("6h+7c")


def test_undo_and_redo_cross_a_recycle_and_a_third_recycle_is_refused():
    game = Game.from_deal(1)
    order = game.position.stock
    game = game.replay(["turn"] * 24)
    seen = []
    for move in ["turn", "turn", "undo", "undo", "redo", "redo"]:
        game = game.play(move)
        assert game.position.waste + game.position.stock == order
        seen.append((game.position.pass_number, len(game.position.waste)))
    assert seen == [(2, 0), (2, 1), (2, 0), (1, 24), (2, 0), (2, 1)]
    with pytest.raises(IllegalMove, match="last pass"):
        game.replay(["turn"] * (23 + 25)).play("turn")


def test_a_single_pass_has_no_recycle():
    assert "turn" not in Game.from_deal(1, passes=1).replay(["turn"] * 24).position.legal_moves()


def test_an_empty_talon_cannot_be_turned():
    with pytest.raises(IllegalMove, match="empty"):
        apex_alone([]).play("turn")


def test_a_partner_deep_in_the_waste_counts_only_while_a_recycle_remains():
    assert apex_alone(["As", "3c"], pass_number=2).status == "playing"
    assert apex_alone(["As", "3c"], pass_number=3).status == "stuck"


def test_a_partner_under_waste_kings_is_still_in_reach():
    assert apex_alone(["As", "Kc", "Kd"], pass_number=3).status == "playing"


def test_a_new_move_empties_the_redo_list():
    game = Game.from_deal(1).replay(["turn", "undo", "Kh"])
    assert game.line == ("Kh",)
    with pytest.raises(IllegalMove, match="nothing to redo"):
        game.play("redo")


@pytest.mark.parametrize("move", ["undo", "redo", "turn"])
def test_a_win_is_final(move):
    with pytest.raises(IllegalMove, match="already won"):
        Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE).play(move)


def test_a_deck_must_be_whole_and_the_passes_three_or_one():
    with pytest.raises(ValueError, match="52 cards"):
        Position.from_cards([*DECK[1:], DECK[1]])
    with pytest.raises(ValueError, match="three passes or one"):
        Position.from_cards(DECK, passes=2)
