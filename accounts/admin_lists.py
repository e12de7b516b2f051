"""Lists in the admin that cost the same however many rows their table has."""

from functools import cached_property
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

PAGES_COUNTED_AHEAD = 4


class MoreThan(int):
    """A count that stopped early. It says so wherever the admin shows it, as in "Select all 500+ players"."""

    def __str__(self) -> str:
        return f"{int(self)}+"


class PartlyCountedPaginator(Paginator):  # type: ignore[type-arg]
    def __init__(self, rows: QuerySet[Any], per_page: int, page_number: int) -> None:
        super().__init__(rows, per_page)
        self._rows, self._most = rows, per_page * (page_number + PAGES_COUNTED_AHEAD)

    @cached_property
    def count(self) -> int:
        found = self._rows[: self._most + 1].count()
        return MoreThan(self._most) if found > self._most else found


class LongListAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Counts its rows only a few pages past the one that it shows."""

    show_full_result_count = False

    def get_paginator(
        self, request: HttpRequest, queryset: QuerySet[Any], per_page: int, *_: Any, **__: Any
    ) -> PartlyCountedPaginator:
        asked = request.GET.get(PAGE_VAR, "")
        page_number = int(asked) if asked.isdecimal() and len(asked) < 10 else 1
        return PartlyCountedPaginator(queryset, per_page, page_number)
