"""Turns an embed's `felt` and `accent` into styles on which the text can be read."""

import re
from typing import TypeAlias

Colour: TypeAlias = tuple[float, ...]

LIGHT_FELT = "dde8d9"
# At these luminances, every colour of text on the felt has WCAG's contrast of 4.5 or more.
DARK_AT_MOST, LIGHT_AT_LEAST = 0.1, 0.45
# Black and white contrast equally with this luminance.
MIDDLE = 0.18


def read(typed: str) -> str:
    """Returns six hex digits in lower case. Raises `ValueError` for anything but a colour."""
    if not re.fullmatch(r"[0-9a-f]{6}", digits := typed.strip().lower().removeprefix("#")):
        raise ValueError(typed)
    return digits


def look(felt: str, accent: str, theme: str) -> dict[str, str]:
    """Returns data attributes for the frame's root, which static/js/theme.js applies."""
    found = {}
    if felt := felt or (LIGHT_FELT if theme == "light" else ""):
        colour = _parsed(felt)
        is_light = _luminance(colour) > 0.25
        while DARK_AT_MOST < _luminance(colour) < LIGHT_AT_LEAST:
            colour = tuple(part + (is_light - part) * 0.02 for part in colour)
        found["data-own-felt"] = "#" + "".join(f"{round(part * 255):02x}" for part in colour)
        found["data-tone"] = "light" if is_light else "dark"
    if accent:
        found["data-accent"] = f"#{accent}"
        found["data-on-accent"] = "#000000" if _luminance(_parsed(accent)) > MIDDLE else "#ffffff"
    return found


def _parsed(digits: str) -> Colour:
    return tuple(part / 255 for part in bytes.fromhex(digits))


def _luminance(colour: Colour) -> float:
    linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour)
    return float(sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))
