from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from game.engine import DECK, LAST_DEAL, Game, IllegalMove, UnreadableMove
from game.engine.history import cards_left_along
from game.engine.moves import cards_of


@st.composite
def games(draw):
    game = Game.from_deal(draw(st.integers(0, LAST_DEAL)), draw(st.sampled_from([1, 3])))
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 120))):
        if not (moves := game.position.legal_moves()):
            break
        game = game.play("undo" if game.line and chance.random() < 0.1 else chance.choice(moves))
    return game


def can_remove_a_pyramid_card(start):
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        for after in map(position.play, position.legal_moves()):
            if after.left < start.left:
                return True
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


@given(games())
def test_cards_are_conserved(game):
    position = game.position
    pyramid = [card for place, card in enumerate(position.cards) if position.pyramid >> place & 1]
    removed = [card for move in game.line for card in cards_of(move)]
    assert sorted([*pyramid, *position.stock, *position.waste, *removed]) == sorted(DECK)


@given(games())
def test_undo_then_redo_changes_nothing_but_the_log(game):
    steps = len(game.line) if game.position.left else 0
    again = game.replay(["undo"] * steps + ["redo"] * steps)
    assert (again.position, again.line) == (game.position, game.line)
    assert len(again.log) == len(game.log) + 2 * steps


@given(games())
def test_counting_cards_along_a_log_agrees_with_playing_it(game):
    steps = len(game.line) if game.position.left else 0
    log = [*game.log, *["undo"] * steps, *["redo"] * (steps // 2)]
    played = accumulate(log, Game.play, initial=Game.from_position(game.positions[0]))
    assert cards_left_along(game.position.cards, log) == [each.position.left for each in played]


@given(games())
def test_stuck_agrees_with_a_search(game):
    for position in game.positions[::-5]:
        if position.left:
            assert (position.status == "stuck") == (not can_remove_a_pyramid_card(position))


@given(games(), st.text() | st.lists(st.sampled_from(DECK), min_size=1, max_size=3).map("+".join))
def test_any_text_is_a_legal_move_or_raises_a_stated_error(game, text):
    try:
        after = game.play(text)
    except (IllegalMove, UnreadableMove):
        assert text not in game.position.legal_moves()
    else:
        assert after.log[-1] in [*game.position.legal_moves(), "undo", "redo"]
