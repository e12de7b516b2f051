"""The game that a link to this site leads to, however the link was pasted."""

import datetime as dt
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from django.urls import reverse

from game.refusal import Refusal
from game.services.daily import dailies
from game.views.shared.deal_numbers import read_deal_number

MOST_WORDS = 100


@dataclass(frozen=True)
class Linked:
    deal: int | None = None
    day: dt.date | None = None  # With neither, it is today's deal.
    passes: int = 3
    opening: str | None = None
    challenge: str | None = None

    @property
    def path(self) -> str:
        options = {
            "day": self.day,
            "passes": self.passes == 1 and 1,
            "from": self.opening,
            "vs": self.challenge,
        }
        query = {name: str(value) for name, value in options.items() if value}
        if self.deal is None:
            return reverse("home", query=query)
        return reverse("deal", args=[self.deal], query=query)


def read_link(text: str) -> Linked | None:
    """Returns the game that a link in the text leads to, or None. Other words may surround the link."""
    for word in "".join(map(_plain, text)).split(maxsplit=MOST_WORDS)[:MOST_WORDS]:
        with suppress(ValueError, Refusal):
            address = urlsplit(word.strip("<>()\"'.,!"))
            query = dict(parse_qsl(f"{address.query}&{address.fragment}"))
            passes = 1 if query.get("passes") == "1" else 3
            if day := query.get("day") or _day_in(address.path):
                return Linked(day=dailies.read_date(day), challenge=query.get("vs"))
            if query.get("deal") == "daily" or (address.netloc and address.path in ("", "/") and not query):
                return Linked()
            if "/deal/" in address.path or "deal" in query:
                deal = read_deal_number(query.get("number") or query.get("deal") or address.path)
                return Linked(deal, passes=passes, opening=query.get("from"), challenge=query.get("vs"))
    return None


def _plain(character: str) -> str:
    """Drops a direction mark, and turns punctuation that no link holds, such as « or 。, into a space."""
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    return " " if category.startswith("P") and not character.isascii() else character


def _day_in(path: str) -> str | None:
    found = re.search(r"/daily/(\d{4})/(\d\d?)/(\d\d?)/?$", path)
    return f"{found[1]}-{found[2]:0>2}-{found[3]:0>2}" if found else None
