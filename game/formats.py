"""Numbers, times, dates and names in the active language. static/js/format.js writes them the same way.

Babel holds the same CLDR data as a browser's `Intl`, so a page and its scripts agree.
"""

import datetime as dt
import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache

from babel import Locale, dates, lists, numbers
from django.utils import timezone
from django.utils.translation import get_language, gettext, pgettext, to_locale


@cache
def _locale_of(language: str) -> Locale:
    return Locale.parse("en_GB" if language == "en" else to_locale(language))


def _locale() -> Locale:
    return _locale_of(get_language() or "en")


def number(value: float, places: int = 0) -> str:
    """Formats a number with this many decimal places: `1,200`, or `2.5`."""
    return numbers.format_decimal(value, f"#,##0.{'0' * places}".rstrip("."), _locale())


def percent(hundredths: float, places: int = 0) -> str:
    """Formats 42 as `42%`."""
    share = round(Decimal(hundredths), places) / 100
    return numbers.format_percent(share, locale=_locale(), decimal_quantization=False)


def ordinal(place: int) -> str:
    """Formats a place in a race: `1st`, `22nd`."""
    if place == 1:
        # Translators: A place in a race or a ranking. The four others are for 21, 2, 3 and 4, and the like.
        return pgettext("place", "1st")
    forms = {
        "one": pgettext("place", "%(number)sst"),
        "two": pgettext("place", "%(number)snd"),
        "few": pgettext("place", "%(number)srd"),
        "other": pgettext("place", "%(number)sth"),
    }
    return forms[_locale_of("en").ordinal_form(place)] % {"number": number(place)}


def clock(ms: int) -> str:
    """Formats a time as `1:07`, or as `2:01:07` past an hour."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def result_time(ms: int | None) -> str:
    """Formats a time as `1:07.4`, or as a dash where there is none."""
    if ms is None:
        return "\N{EN DASH}"
    return f"{clock(ms)}{numbers.get_decimal_symbol(_locale())}{ms % 1000 // 100}"


# Each is a CLDR skeleton, which names the fields and leaves their order to the language.
_SKELETONS = {
    "short": "yMMMd",
    "day and month": "MMMMd",
    "short day and month": "MMMd",
    "weekday and month": "MMMMEEEEd",
    "short weekday and month": "MMMEd",
    "month and year": "yMMMM",
    "time": "Hm",
}
# These need no order, so each is a pattern.
_PATTERNS = {"month": "LLLL", "short month": "LLL", "weekday": "cccc", "short weekday": "ccc"}


def when(moment: dt.date | dt.time, style: str = "long") -> str:
    """Formats a date or a time of day, in `long`, `full`, or a style named above. A datetime is in UTC."""
    if style in _SKELETONS:
        return dates.format_skeleton(_SKELETONS[style], moment, locale=_locale())
    assert isinstance(moment, dt.date)
    return dates.format_date(moment, _PATTERNS.get(style, style), _locale())


def machine_time(moment: dt.datetime) -> str:
    """Formats a moment for a `datetime` attribute, which may not have microseconds."""
    return moment.isoformat(timespec="seconds")


def ago(moment: dt.datetime) -> str:
    """Formats how long ago something was: `3 hours ago`."""
    past = min(moment - timezone.now(), -dt.timedelta(seconds=1))
    return dates.format_timedelta(past, threshold=1, add_direction=True, locale=_locale())


def listed(items: Iterable[str]) -> str:
    """Formats a list: `a, b and c`."""
    return lists.format_list(list(items), locale=_locale())


def shown_name(name: str) -> str:
    """Translates a name that the site made up. It is stored and sent in English, and others pass through."""
    if found := re.fullmatch(r"Guest (\d+)", name):
        return gettext("Guest %(number)s") % {"number": found[1]}
    return gettext("Guest") if name == "Guest" else name
