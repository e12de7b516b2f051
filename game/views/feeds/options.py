"""Reads a feed's options. A program fetches the feed, so a bad one is refused in plain text."""

import datetime as dt
import re
import unicodedata
from functools import cache
from http import HTTPStatus
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils import translation
from django.utils.translation import gettext

from game import languages

USUAL_TIME = dt.time(8)
_TIME = re.compile(r"(?P<hour>\d{1,2})(?:[:.h]?(?P<minute>\d\d)(?::\d\d)?|h)?(?:(?P<half>[ap])\.?m\.?)?")


def read_time(typed: str) -> dt.time:
    """Reads a time of day such as `07:30`, `7.30`, `0730`, `7h30` or `7 pm`, or raises ValueError."""
    found = _TIME.fullmatch("".join(unicodedata.normalize("NFKC", typed).lower().split()))
    if not found:
        raise ValueError(typed)
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(typed)
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    return dt.time(hour, int(found["minute"] or 0))


def _zone_key(name: str) -> str:
    # A plus in a query arrives as a space, and people type a space for an underscore.
    return re.sub(r"[ +_]", "_", name.lower())


@cache
def _zone_names() -> dict[str, str]:
    return {_zone_key(name): name for name in available_timezones()}


class FeedOptions(forms.Form):
    lang = forms.CharField(required=False)

    def clean_lang(self) -> str:
        typed = self.cleaned_data["lang"] or translation.get_language()
        if language := languages.offered(typed):
            return language
        complaint = gettext("The lang option takes one of these: %(codes)s.")
        raise ValidationError(complaint, params={"codes": ", ".join(dict(settings.LANGUAGES))})

    def refusal(self) -> HttpResponse:
        complaints = [str(complaint) for of_field in self.errors.values() for complaint in of_field]
        return plain_refusal("\n".join(complaints), HTTPStatus.BAD_REQUEST)


class CalendarOptions(FeedOptions):
    time = forms.CharField(required=False)

    def clean_time(self) -> dt.time | None:
        try:
            return read_time(typed) if (typed := self.cleaned_data["time"]) else None
        except ValueError:
            raise ValidationError(gettext("The time option takes a time of day, such as 07:30.")) from None


class LocalCalendarOptions(CalendarOptions):
    zone = forms.CharField(required=False)

    def clean_zone(self) -> ZoneInfo | None:
        if not (typed := self.cleaned_data["zone"]):
            return None
        if name := _zone_names().get(_zone_key(typed)):
            return ZoneInfo(name)
        raise ValidationError(gettext("The zone option takes a time zone, such as Europe/Berlin."))


def plain_refusal(message: str, status: HTTPStatus) -> HttpResponse:
    return HttpResponse(f"{message}\n", content_type="text/plain; charset=utf-8", status=status)
