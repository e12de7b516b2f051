"""Reads a page's table as a person would: the cards that are face up, and the coach's words."""

import re
from itertools import combinations

from game.engine import TURN, value_of
from game.engine.moves import removal
from tests.coach.follower import View

SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))
CARD = r"(\w+[♣♦♥♠])"


def read_screen(page):
    """Returns what is face up, from the labels that a screen reader gets, and the notice as it looks."""
    targets, notice = page.evaluate(
        """async () => {
            await new Promise((resolve) => setTimeout(resolve));
            const notice = document.querySelector('[data-part="notice"]').cloneNode(true);
            for (const name of notice.querySelectorAll(".visually-hidden")) name.remove();
            const targets = [...document.querySelectorAll(".board-target:not([hidden])")];
            return [targets.map((each) => ({ ...each.dataset, label: each.ariaLabel })), notice.textContent];
        }"""
    )
    places, waste, moves = {}, None, []
    for target in targets:
        if place := re.search(r"row (\d), place (\d)", target["label"]):
            places[target["card"]] = int(place[1]), int(place[2])
        elif target["pile"] == "waste":
            waste = target.get("card")
        elif "free" in target:
            moves.append(TURN)
    free = [target["card"] for target in targets if "free" in target and "card" in target]
    pairs = [removal(*pair) for pair in combinations(free, 2) if sum(map(value_of, pair)) == 13]
    kings = [card for card in free if value_of(card) == 13]
    return View(places, waste, kings + pairs + moves), notice.replace("\ufe0e", "")


def cards_in(sentence, notice):
    found = re.search(sentence.replace("_", CARD), notice)
    return [face.replace("10", "T")[0] + SUITS[face[-1]] for face in found.groups()] if found else []


def read_advice(notice):
    losing = removal(*cards_in("Pairing _ with _ loses", notice)) or TURN
    better = (
        removal(*cards_in("Pair _ with _ instead", notice), *cards_in("Remove _ instead", notice)) or TURN
    )
    return losing, better, cards_in("Save _ for _", notice) or cards_in("free _ in time to meet _", notice)
