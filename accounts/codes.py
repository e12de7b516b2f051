"""Codes that people read aloud or write down: for a room, a club, a guest's place and a lost password."""

import hashlib
import re
import secrets
import textwrap
import unicodedata

from accounts.names import plain_digits

# No vowels, so no words; and nothing that is misread for something else, such as 0, 1, 5 and S.
ALPHABET = "BCDFGHJKMNPQRTVWXZ2346789"
LONGEST_TYPED = 200


def new(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def in_groups(code: str) -> str:
    return "-".join(textwrap.wrap(code, 4))


def find(typed: str, length: int) -> str:
    """Returns the code in a text, in any case, digits and separators. Empty if there is none."""
    text = plain_digits(unicodedata.normalize("NFKC", typed[:LONGEST_TYPED])).upper()
    sign = f"[{ALPHABET}]"
    found = re.search(rf"(?<![A-Z0-9]){sign}(?:[^A-Z0-9]{{0,3}}{sign}){{{length - 1}}}(?![A-Z0-9])", text)
    return re.sub(r"[^A-Z0-9]", "", found[0]) if found else ""


def digest(secret: str) -> str:
    """Returns what the database holds in place of a code or a secret. Those are random, so need no salt."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
