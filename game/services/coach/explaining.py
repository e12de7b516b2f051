"""Puts the solver's reasons into sentences, in the active language.

A card is written as `7♦`, which the browser draws as a small card and reads out by its name.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypedDict

from django.utils.translation import gettext, pgettext

from game import formats
from game.engine import TURN, Card, Move, value_of
from game.engine.moves import cards_of
from game.solver.advice import Aim, Why
from game.solver.reasons import Blocked, NoPartner, Pair, Passes, Reason

Namer: TypeAlias = Callable[[Card], str]

_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


class Explanation(TypedDict):
    """The `why` of a hint, a review or a lesson."""

    move: Move | None
    kind: str
    cards: tuple[Card, ...]
    message: str
    better: Move | None
    aim: Pair | None


def face_of(card: Card) -> str:
    return card[0].replace("T", "10") + _SUITS[card[1]]


def explain(why: Why) -> Explanation:
    reason = why.reason
    sentences = [_verdict_on(why.move), in_words(reason)]
    if why.move and isinstance(reason, Passes) and reason.is_luck:
        sentences.append(gettext("That is bad luck: it depends on cards that are still face down."))
    if why.better:
        sentences.append(_instead(why.better))
    if why.aim:
        sentences.append(_aim_for(why.aim))
    return Explanation(
        move=why.move,
        kind=reason.kind,
        cards=reason.cards,
        message=" ".join(sentences),
        better=why.better,
        aim=(why.aim.card, why.aim.partner) if why.aim else None,
    )


def in_words(reason: Reason, name: Namer = face_of) -> str:
    """Returns what follows a sentence that names the losing move or the deal."""
    match reason:
        case NoPartner():
            return _no_partner(reason, name)
        case Blocked():
            return _blocked(reason, name)
        case Passes():
            return _passes(reason, name)


def _verdict_on(move: Move | None) -> str:
    if move is None:
        return gettext("This deal can’t be won.")  # noqa: RUF001
    if move == TURN:
        return gettext("Turning the stock here loses the game.")
    first, second = map(face_of, cards_of(move))
    return gettext("Pairing %(first)s with %(second)s loses the game.") % {"first": first, "second": second}


def _instead(move: Move) -> str:
    match [face_of(card) for card in cards_of(move)]:
        case [first, second]:
            return gettext("Pair %(first)s with %(second)s instead.") % {"first": first, "second": second}
        case [king]:
            return gettext("Remove %(card)s instead.") % {"card": king}
        case _:
            return gettext("Turn the stock instead.")


def _aim_for(aim: Aim) -> str:
    if aim.must_be_freed:
        message = gettext("Aim to free %(card)s in time to meet %(partner)s from the stock.")
    else:
        message = gettext("Save %(card)s for %(partner)s.")
    return message % {"card": face_of(aim.card), "partner": face_of(aim.partner)}


def _pair(pair: Pair, name: Namer) -> str:
    return pgettext("two cards that pair", "%(first)s with %(second)s") % {
        "first": name(pair[0]),
        "second": name(pair[1]),
    }


def _listed(cards: Iterable[Card], name: Namer) -> str:
    return formats.listed(map(name, cards))


def _rank_of(card: Card) -> str:
    names = {
        "A": pgettext("card rank", "Ace"),
        "J": pgettext("card rank", "Jack"),
        "Q": pgettext("card rank", "Queen"),
    }
    return names.get(card[0], str(value_of(card)))


def _no_partner(reason: NoPartner, name: Namer) -> str:
    others = reason.cards[len(reason.needy) :]
    if len(reason.needy) > 1:
        # Translators: These follow a sentence about the losing move or the deal. A rank is "6" or "Queen".
        message = gettext(
            "%(cards)s are left with just one %(rank)s to share. "
            "They can never pair with %(others)s, which cover them or are covered by them."
        )
    elif len(others) == 1:
        message = gettext(
            "%(cards)s is left with no partner: the only %(rank)s left, %(others)s, covers it, "
            "so the two are never free together."
        )
    elif not reason.beneath:
        message = gettext(
            "%(cards)s is left with no partner: every %(rank)s left (%(others)s) covers it, "
            "and must go before it is free."
        )
    elif not reason.covering:
        message = gettext(
            "%(cards)s is left with no partner: it covers every %(rank)s left (%(others)s), "
            "and must go before they are free."
        )
    else:
        message = gettext(
            "%(cards)s is left with no partner: every %(rank)s left (%(others)s) covers it "
            "or is covered by it, so none is ever free with it."
        )
    return message % {
        "cards": _listed(reason.needy, name),
        "rank": _rank_of(others[0]),
        "others": _listed(others, name),
    }


def _blocked(reason: Blocked, name: Namer) -> str:
    if len(reason.ring) == 2:
        first, second, third, fourth = (name(card) for pair in reason.ring for card in pair)
        return gettext(
            "It forces %(first)s to pair with %(second)s, and %(third)s with %(fourth)s. "
            "But %(first)s covers %(fourth)s, and %(third)s covers %(second)s, "
            "so each pair waits for the other."
        ) % {"first": first, "second": second, "third": third, "fourth": fourth}
    if reason.ring:
        return gettext(
            "It forces you to pair %(pairs)s. But each of those pairs is covered by another, "
            "so none can go first."
        ) % {"pairs": formats.listed(_pair(pair, name) for pair in reason.ring)}
    if len(reason.groups) == 1:
        return gettext(
            "So few partners are left that %(cards)s must make two pairs or more among themselves. "
            "However you pair them, some pairs each have a card under another, so none can go."
        ) % {"cards": _listed(reason.cards, name)}
    groups = (f"({' '.join(map(name, group))})" for group in reason.groups)
    return gettext(
        "So few partners are left that each of these groups must make a pair: %(groups)s. "
        "However you pair them, some pairs each have a card under another, so none can go."
    ) % {"groups": formats.listed(groups)}


def _passes(reason: Passes, name: Namer) -> str:
    late = _listed(reason.late, name)
    if not reason.partner:
        return gettext("The passes would run out: you could not remove %(cards)s in time.") % {"cards": late}
    return gettext("The passes would run out: %(partner)s would come up too late for %(card)s.") % {
        "partner": name(reason.partner),
        "card": late,
    }
