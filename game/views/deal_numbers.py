"""Reads a deal's number the way people write or paste it."""

import re
import unicodedata

from game.engine import LAST_DEAL

DEAL_RANGE = f"A deal’s number runs from 0 to {LAST_DEAL:,}."  # noqa: RUF001
LONGEST_TYPED = 300

_IN_A_LINK = re.compile(r"(?:/deal/|[?#&]deal=)(\d+)(?:$|[/?#&])")
_AS_WRITTEN = re.compile(r"(?:deal|no\.)?#?(\d+|\d{1,3}(?:[,.']\d{3})+)")


def read_deal_number(text: str) -> int:
    """Reads `#20260726`, `20,260,726` or a link, ignoring spaces. Raises ValueError, worded for a player."""
    if len(text := " ".join(text.split())) > LONGEST_TYPED:
        raise ValueError(DEAL_RANGE)
    bare = "".join(
        character
        for character in unicodedata.normalize("NFKC", text).lower()
        if not character.isspace() and unicodedata.category(character) != "Cf"
    )
    found = _IN_A_LINK.search(bare) or _AS_WRITTEN.fullmatch(bare)
    digits = re.sub(r"\D", "", found[1]) if found else ""
    if not 0 < len(digits) <= 20 or int(digits) > LAST_DEAL:
        raise ValueError(DEAL_RANGE)
    return int(digits)
