"""The coach's sentences name the right cards in the right roles."""

import re

import pytest
from django.conf import settings
from django.utils import translation

from game.services.coach.explaining import explain, face_of
from game.solver.advice import Aim, Why
from game.solver.reasons import Blocked, NoPartner, Passes

RING = (("5s", "8h"), ("9c", "4d"))
SENTENCES = {
    NoPartner(("7d",), ("6c",), ()): "7♦ is left with no partner: the only 6 left, 6♣, covers it",
    NoPartner(("Ad",), ("Qc", "Qs"), ()): "every Queen left (Q♣ and Q♠) covers it, and must go before",
    NoPartner(("3d",), (), ("Tc", "Ts")): "it covers every 10 left (10♣ and 10♠)",
    NoPartner(("7d",), ("6c",), ("6s",)): "covers it or is covered by it",
    NoPartner(
        ("7d", "7h"), ("6c", "6s"), ()
    ): "7♦ and 7♥ are left with just one 6 to share. They can never pair with 6♣ and 6♠",
    Blocked(RING, RING): "But 5♠ covers 4♦, and 9♣ covers 8♥",
    Blocked((*RING, ("Ac", "Qd")), (*RING, ("Ac", "Qd"))): "pair 5♠ with 8♥, 9♣ with 4♦ and A♣ with Q♦",
    Blocked((("5s", "8h", "5d", "8c"),)): "5♠, 8♥, 5♦ and 8♣ must make two pairs or more",
    Blocked((("5s", "8h", "8c"), RING[1])): "must make a pair: (5♠ 8♥ 8♣) and (9♣ 4♦)",
    Passes(("7d",), "6c"): "6♣ would come up too late for 7♦",
    Passes(("7d", "2c")): "could not remove 7♦ and 2♣ in time",
}


@pytest.mark.parametrize("reason", SENTENCES)
def test_each_reason_names_its_cards_in_every_language(reason):
    assert SENTENCES[reason] in explain(Why(None, reason))["message"]
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            named = re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", explain(Why(None, reason))["message"])
        assert set(named) == set(map(face_of, reason.cards))


def test_where_the_passes_run_out_it_gives_a_move_and_an_aim_and_owns_up_to_luck():
    why = Why("4c+9h", Passes(("7d",), "6c", is_luck=True), "4c+9s", Aim("7d", "6s", must_be_freed=True))
    assert explain(why)["message"] == (
        "Pairing 4♣ with 9♥ loses the game. The passes would run out: 6♣ would come up too late for 7♦. "
        "That is bad luck: it depends on cards that are still face down. Pair 4♣ with 9♠ instead. "
        "Aim to free 7♦ in time to meet 6♠ from the stock."
    )
