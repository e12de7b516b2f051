"""Nothing that the coach says is false: each claim against searches that share nothing with the solver."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from game.engine import DECK, TURN, Game, Position, value_of
from game.engine.moves import cards_of, removal
from game.engine.rules import PYRAMID_SIZE, free_places
from game.solver import solve
from game.solver.hints import exact_hint
from game.solver.reasons import Blocked, NoPartner, Passes, reason_for
from tests.solver.plain_search import (
    can_all_go,
    can_be_won,
    covers,
    each_has_a_partner,
    overlap,
    partners_of,
    pyramid_of,
    reachable,
)

SMALL_GAMES = 2_000
REAL_GAMES = 200


def small_game(chance):
    """The end of a game, at any point of any pass. Its few ranks leave much to choose from."""
    cards = chance.sample([card for card in DECK if value_of(card) == 13], chance.randint(0, 2))
    for low in chance.sample(range(1, 7), chance.randint(2, 4)):
        left = chance.choice([1, 2, 2, 3, 4] if len(cards) < 10 else [1, 2])
        for value in (low, 13 - low):
            cards += chance.sample([card for card in DECK if value_of(card) == value], left)
    chance.shuffle(cards)
    pyramid = (1 << 15) - 1
    size = min(chance.randint(5, 11), len(cards) - chance.randint(1, 3))
    while pyramid.bit_count() > size:
        pyramid ^= 1 << chance.choice(free_places(pyramid))
    others = [card for card in DECK if card not in cards]
    placed = [(cards if pyramid >> place & 1 else others).pop() for place in range(PYRAMID_SIZE)]
    position = Position.from_cards([*placed, *cards, *others], chance.choice([1, 3, 3]))
    turned, pass_number = chance.randint(0, len(cards) // 2), chance.randint(1, position.passes)
    return replace(position, pyramid=pyramid, talon=tuple(cards), turned=turned, pass_number=pass_number)


def lost_games(starts, chance):
    """Plays each start carelessly, and yields the games that are lost."""
    for start in starts:
        game = Game.from_position(start)
        while game.position.status == "playing":
            moves = game.position.legal_moves()
            game = game.play(chance.choice(moves if chance.random() < 0.2 else moves[:-1] or moves))
        if game.position.left:
            yield game


def check_no_partner(position, reason):
    partners = partners_of(position, reason.needy[0])
    overlapping = reason.cards[len(reason.needy) :]
    assert len({value_of(card) for card in reason.needy}) == 1
    assert set(overlapping) <= set(partners)
    assert len(partners) - len(overlapping) == len(reason.needy) - 1
    assert all(overlap(position, *pair) for pair in product(reason.needy, overlapping))
    assert all(covers(position, *pair) for pair in product(reason.covering, reason.needy))
    assert all(covers(position, *pair) for pair in product(reason.needy, reason.beneath))
    if len(overlapping) == 1:
        assert reason.covering  # The sentence for a single partner says so.


def check_blocked(position, reason):
    assert each_has_a_partner(position)
    for group in reason.groups:
        assert len({min(value_of(card), 13 - value_of(card)) for card in group}) == 1
        pairs_needed = len(group) - len(partners_of(position, group[0]))
        assert pairs_needed >= (2 if len(reason.groups) == 1 else 1)
    for (first, second), (_, next_second) in zip(reason.ring, reason.ring[1:] + reason.ring[:1], strict=True):
        (group,) = (group for group in reason.groups if first in group)
        pairs = [pair for pair in combinations(group, 2) if sum(map(value_of, pair)) == 13]
        assert [set(pair) for pair in pairs if not overlap(position, *pair)] == [{first, second}]
        assert covers(position, first, next_second)


def check_proof(position, reason):
    """These cards can never all go, and none of them can be left out."""
    assert set(reason.cards) <= set(pyramid_of(position))
    assert not can_all_go(position, reason.cards)
    assert all(can_all_go(position, fewer) for fewer in combinations(reason.cards, len(reason.cards) - 1))
    (check_no_partner if isinstance(reason, NoPartner) else check_blocked)(position, reason)


def check_fewest(position, reason):
    """No smaller set of cards proves the same kind of reason."""
    for fewer in combinations(pyramid_of(position), len(reason.cards) - 1):
        is_one_couple = len({min(value_of(card), 13 - value_of(card)) for card in fewer}) == 1
        if isinstance(reason, Blocked):
            assert can_all_go(position, fewer)
        elif is_one_couple:
            others = tuple(card for card in pyramid_of(position) if card not in fewer)
            pyramid = sum(1 << position.cards.index(card) for card in fewer)
            assert each_has_a_partner(replace(position, pyramid=pyramid, talon=position.talon + others))


def check_passes(position, reason):
    assert can_all_go(position, pyramid_of(position))
    # Whoever clears the late cards in time is left with a game that no number of passes would win.
    ends = {(here.pyramid, here.talon): here for here in reachable(position)}
    for here in ends.values():
        if set(reason.late).isdisjoint(pyramid_of(here)):
            assert not can_all_go(here, pyramid_of(here))
    if reason.partner:
        assert reason.partner in position.talon
        assert reason.partner in partners_of(position, reason.late[0])
        assert can_all_go(position, pyramid_of(position), with_pair=(reason.late[0], reason.partner))
    if reason.is_luck:
        assert position.pass_number == 1
        assert any(
            can_be_won(replace(position, talon=position.waste + order)) for order in orders_of(position)
        )


def orders_of(position):
    """Every order of the stock's ranks, at random, so that one which wins comes early."""
    chance = Random(0)
    for _ in range(5_000):
        yield tuple(chance.sample(position.stock, len(position.stock)))


def check_advice(before, why):
    """The better move wins, and can do so with the pair to aim for."""
    assert why.better != why.move
    aim = {why.aim.card, why.aim.partner} if why.aim else set()
    after = before.play(why.better)
    assert aim <= {*pyramid_of(after), *after.talon}
    assert can_be_won(after, lambda move: aim.isdisjoint(cards_of(move)) or move == removal(*aim))
    if why.aim and why.aim.must_be_freed:
        assert why.aim.card in set(pyramid_of(before)) - set(before.free_cards)
        assert why.aim.partner in before.talon


def losing_step(game):
    """Returns the coach's reason, with the positions before and after the move that it blames."""
    hint = exact_hint(game)
    if not hint.undo:
        assert hint.why.move is None
        return hint.why, None, game.positions[0]
    assert hint.why.move == game.line[-hint.undo]
    assert hint.why.move == TURN or len(cards_of(hint.why.move)) == 2
    return hint.why, game.positions[-hint.undo - 1], game.positions[-hint.undo]


def test_every_claim_holds_in_thousands_of_lost_endgames():
    chance, seen = Random(42), Counter()
    starts = (small_game(chance) for _ in range(10**6))
    # Most random endgames never could be won, and the games that a move loses matter more.
    starts = (
        start for start in starts if solve(start).winnable or chance.random() < 0.1 or is_blocked(start)
    )
    for _, game in zip(range(SMALL_GAMES), lost_games(starts, chance), strict=False):
        why, before, lost = losing_step(game)
        reason = why.reason
        if isinstance(reason, Passes):
            check_passes(lost, reason)
        else:
            check_proof(lost, reason)
            check_fewest(lost, reason)
        if before:
            check_advice(before, why)
        seen[reason.kind] += 1
        seen.update(name for name in ("is_luck", "ring", "between") if getattr(reason, name, None))
        seen.update(name for name in ("move", "aim") if getattr(why, name))
    assert len(seen) == 8 and min(seen.values()) >= 5, seen


def is_blocked(position):
    return isinstance(reason_for(position), Blocked)


def test_the_cards_prove_the_reason_in_whole_games():
    chance, seen = Random(43), Counter()
    starts = (Position.from_deal(chance.getrandbits(32)) for _ in range(10**6))
    for _, game in zip(range(REAL_GAMES), lost_games(starts, chance), strict=False):
        why, before, lost = losing_step(game)
        # The engine itself checks each of these lines, move by move.
        if isinstance(why.reason, Passes):
            assert is_a_win(replace(lost, passes=30))
        else:
            check_proof(lost, why.reason)
        assert not before or is_a_win(before.play(why.better))
        seen[why.reason.kind] += 1
    assert len(seen) == 3 and min(seen.values()) >= 5, seen


def is_a_win(position):
    return Game.from_position(position).replay(solve(position).line).position.status == "won"


@pytest.mark.parametrize("budget", [None, 1])
def test_a_position_that_can_be_won_has_no_reason(budget):
    assert reason_for(Position.from_deal(1), budget) is None


def test_a_search_that_is_cut_short_gives_no_reason():
    lost = Position.from_deal(1, passes=1)
    assert isinstance(reason_for(lost), Passes)
    assert reason_for(lost, budget=1) is None
