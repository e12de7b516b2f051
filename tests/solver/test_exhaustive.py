"""The solver against a search that knows nothing but the engine's rules, on small positions."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import DECK, TURN, Game, Position, value_of
from game.engine.rules import PYRAMID_SIZE, free_places
from game.solver import shortest, solve
from game.solver.hints import plain_hint


def fewest_moves(position):
    """Breadth first, over every legal move."""
    layer, seen, moves = {position}, {position}, 0
    while layer:
        if any(not here.left for here in layer):
            return moves
        layer = {here.play(move) for here in layer for move in here.legal_moves()} - seen
        seen |= layer
        moves += 1
    return None


@st.composite
def small_positions(draw):
    """Few ranks, so that there is much to choose from, and any point of any pass."""
    shuffler = draw(st.randoms(use_true_random=True))
    values = draw(st.sampled_from([(1, 12, 2, 11, 13), (1, 12, 2, 11, 3, 10, 13)]))
    chosen = [card for card in DECK if value_of(card) in values]
    shuffler.shuffle(chosen)
    pyramid = (1 << 15) - 1
    for _ in range(shuffler.randint(5, 12)):
        pyramid ^= 1 << shuffler.choice(free_places(pyramid))
    talon = tuple(chosen.pop() for _ in range(shuffler.randint(4, 10)))
    placed = {place: chosen.pop() for place in range(PYRAMID_SIZE) if pyramid >> place & 1}
    others = [card for card in DECK if card not in talon and card not in placed.values()]
    cards = [placed.get(place) or others.pop() for place in range(PYRAMID_SIZE)]
    return replace(
        Position.from_cards([*cards, *talon, *others]),
        pyramid=pyramid,
        talon=talon,
        turned=shuffler.randint(0, len(talon)),
        pass_number=shuffler.randint(1, 3),
    )


thorough = settings(max_examples=300)


@thorough
@given(small_positions())
def test_verdict_and_par_match_an_exhaustive_search(position):
    fewest = fewest_moves(position)
    verdict, best = solve(position), shortest(position)
    assert verdict.winnable == best.winnable == (fewest is not None)
    assert len(best.line) == (fewest or 0)
    for line in (verdict.line, best.line):
        assert (Game.from_position(position).replay(line).position.status == "won") == verdict.winnable


@thorough
@given(small_positions(), st.integers(0, 12))
def test_a_budget_may_give_unknown_but_never_a_guess(position, budget):
    assert solve(position, budget).winnable in (None, solve(position).winnable)
    assert len(shortest(position, budget).line) in (0, len(shortest(position).line))


@thorough
@given(small_positions())
def test_plain_hints_turn_the_stock_only_on_the_way_to_a_pair(position):
    last = None
    while move := plain_hint(position):
        assert position.status == "playing"
        position, last = position.play(move), move
    assert position.status in ("won", "stuck")
    assert last != TURN
