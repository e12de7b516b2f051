import datetime as dt

from django.urls import path, register_converter

from game.views import calendar, leaderboards


class MonthConverter:
    """`2026/12` is the first of that month. A date that does not exist matches no route."""

    regex = "[0-9]{4}/[0-9]{1,2}"

    def to_python(self, text: str) -> dt.date:
        year, month = text.split("/")
        return dt.date(int(year), int(month), 1)

    def to_url(self, date: dt.date) -> str:
        return f"{date:%Y/%m}"


class DayConverter:
    regex = "[0-9]{4}/[0-9]{1,2}/[0-9]{1,2}"

    def to_python(self, text: str) -> dt.date:
        return dt.date(*map(int, text.split("/")))

    def to_url(self, date: dt.date) -> str:
        return f"{date:%Y/%m/%d}"


register_converter(MonthConverter, "year_month")
register_converter(DayConverter, "year_month_day")

urlpatterns = [
    path("daily/", calendar.month_grid, name="calendar"),
    path("daily/<year_month:month>/", calendar.month_grid, name="month"),
    path("daily/<year_month:month>/table/", leaderboards.month, name="month_table"),
    path("daily/<year_month_day:date>/", leaderboards.day, name="day"),
]
