"""Draws a small picture for each name, to serve as an avatar in lists."""

import hashlib
from functools import lru_cache

from django import template
from django.utils.html import format_html

register = template.Library()

# The left half of a pyramid of ten cards, with each card's mirror image.
_CARDS = ((0, 1.5), (1, 1), (2, 0.5), (2, 1.5), (3, 0), (3, 1))


@register.filter
@lru_cache(maxsize=2048)
def emblem(name: str) -> str:
    """Draws a pyramid whose colour and bright cards follow from the name."""
    seed = hashlib.sha256(name.encode(errors="replace")).digest()
    hue, paths = int.from_bytes(seed[:2]) % 360, ["", ""]
    for place, (row, column) in enumerate(_CARDS):
        for each in {column, 3 - column}:
            paths[seed[2 + place] % 2] += f"M{4.5 + 4 * each:g} {3.5 + 4 * row:g}h3v3.4h-3z"
    return format_html(
        '<svg class="emblem" viewBox="0 0 24 24" aria-hidden="true"><rect width="24" height="24" rx="7"'
        ' fill="hsl({} 52% 34%)"/><path d="{}" fill="#fff"/><path d="{}" fill="hsl({} 85% 66%)"/></svg>',
        *(hue, *paths, (hue + 40 + seed[8] % 4 * 70) % 360),
    )
