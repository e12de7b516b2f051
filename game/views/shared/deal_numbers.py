"""Reads a deal's number the way people write or paste it."""

import re
import unicodedata

import regex
from django.utils.functional import lazy
from django.utils.translation import gettext as _

from game import formats
from game.engine import LAST_DEAL


def _deal_range() -> str:
    text = _("A deal’s number runs from 0 to %(last)s.")  # noqa: RUF001
    return text % {"last": formats.number(LAST_DEAL)}


DEAL_RANGE = lazy(_deal_range, str)()
LONGEST_TYPED = 500  # A whole share text fits, in any language.

_IN_A_LINK = re.compile(r"(?:/deal/|[?#&]deal=)(\d+)(?:$|[/?#&])")
# Any words may come first, such as "Deal", "N.º" or "Donne n°", so that no language's have to be listed.
_WORDS = r"(?:[^\W\d_][.:°]*)*"
_AS_WRITTEN = re.compile(_WORDS + r"#?(\d+|\d{1,3}(?:[,.'\N{ARABIC THOUSANDS SEPARATOR}]\d{3})+)")
# Text such as `abc7` is a slip or a code. Japanese, which has no cases, puts no space before a number.
_RUN_TOGETHER = regex.compile(r"[\p{Ll}\p{Lu}]\d")
# These categories hold the invisible direction marks, and Arabic's vowel marks.
_IGNORED = ("Cf", "Mn")


def read_deal_number(text: str) -> int:
    """Reads `#20260726`, `Reparto 20.260.726` or a link, ignoring spaces.

    Raises ValueError, worded for a player.
    """
    if len(text := " ".join(text.split())) > LONGEST_TYPED:
        raise ValueError(DEAL_RANGE)
    bare = "".join(
        character
        for character in unicodedata.normalize("NFKC", text).lower()
        if not character.isspace() and unicodedata.category(character) not in _IGNORED
    )
    found = _IN_A_LINK.search(bare)
    if not found and not _RUN_TOGETHER.search(text):
        found = _AS_WRITTEN.fullmatch(bare)
    digits = re.sub(r"\D", "", found[1]) if found else ""
    if not 0 < len(digits) <= 20 or int(digits) > LAST_DEAL:
        raise ValueError(DEAL_RANGE)
    return int(digits)
