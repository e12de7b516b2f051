"""Dates and ids in URLs. A date that does not exist matches no route."""

import datetime as dt

from django.urls.converters import StringConverter


class MonthConverter:
    """`2026/12` is the first of that month."""

    regex = "[0-9]{4}/[0-9]{1,2}"

    def to_python(self, text: str) -> dt.date:
        year, month = text.split("/")
        return dt.date(int(year), int(month), 1)

    def to_url(self, date: dt.date) -> str:
        return f"{date:%Y/%m}"


class CupIdConverter(StringConverter):
    regex = "(?:[a-z0-9]{20}-)?[0-9]{8}-[0-9]{4}"


class KeyConverter(StringConverter):
    regex = "[a-z0-9]{20}"


class DayConverter:
    regex = "[0-9]{4}/[0-9]{1,2}/[0-9]{1,2}"

    def to_python(self, text: str) -> dt.date:
        return dt.date(*map(int, text.split("/")))

    def to_url(self, date: dt.date) -> str:
        return f"{date:%Y/%m/%d}"
