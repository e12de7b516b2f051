"""A club's results over many days, for its owner: as a grid, a workbook and a CSV."""

import csv
import datetime as dt
import io
from collections.abc import Iterator
from typing import Any

import xlsxwriter
from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import lazy
from django.utils.safestring import SafeString
from django.utils.translation import ngettext_lazy
from django.views.decorators.http import require_safe

from game import formats
from game.models import Attempt, Club, ClubDay, Member
from game.models.leaderboard import cards_left_in
from game.refusal import Refusal
from game.services.clubs import owning
from game.services.daily import dailies
from game.services.leaderboards import clubs
from game.views.clubs.finding import in_club
from game.views.clubs.forms import DatesForm
from game.views.shared.paging import page_of

COLUMNS = "date name guest points first_seconds first_cards_left first_moves best_seconds best_moves".split()  # noqa: SIM905
USUAL_DAYS, MOST_DAYS = 28, 366
MOST_WORKBOOK_ROWS = 50_000
MEMBERS_A_PAGE, ABSENT_LISTED = 40, 60
WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# A template's loop would cost ten times as much, and a page can have 14,000 of these.
_CELLS = [f'<td data-points="{points}">{sign}</td>' for points, sign in enumerate(("", "•", "✓", "★"))]


def _dates(request: HttpRequest, club: Club, usual_days: int | None = None) -> tuple[dt.date, dt.date]:
    form = DatesForm(request.GET)
    for errors in form.errors.values():
        raise Refusal("bad_message", str(errors[0]))
    return form.within(club, usual_days)


@require_safe
@in_club
def grid(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    owning.require_owner(club, player_id)
    first, last = _dates(request, club, USUAL_DAYS)
    if (count := (last - first).days + 1) > MOST_DAYS:
        message = ngettext_lazy(
            "The grid shows %(count)s day at most. Choose dates that are closer.",
            "The grid shows %(count)s days at most. Choose dates that are closer.",
            MOST_DAYS,
        )
        raise Refusal("bad_message", message, count=MOST_DAYS)
    dates = [last - dt.timedelta(days=back) for back in range(count)]
    members = club.members.listed().filter(is_ranked=True).select_related("player")
    members = members.order_by(Coalesce("player__name_key", "nickname_key"), "pk")
    page = page_of(request, members, MEMBERS_A_PAGE)
    days = clubs.days_between(club.pk, first, last).filter(member__in=[member.pk for member in page])
    points = {(member, date): each for member, date, each in days.values_list("member", "date", "points")}
    # A game that is still being played has no `ClubDay` row yet.
    begun = Attempt.objects.filter(daily=dailies.today(), player__memberships__club=club).values("player")
    absent = members.exclude(player__in=begun).exclude(days__date=dailies.today())
    context = {"club": club, "key": key, "first": first, "last": last, "dates": dates, "page": page}
    context["rows"] = [_row(member, [points.get((member.pk, date), 0) for date in dates]) for member in page]
    context |= {"absent": absent[:ABSENT_LISTED], "absent_count": absent.count()}
    return render(request, "game/clubs/grid.html", context)


def _row(member: Member, points: list[int]) -> dict[str, Any]:
    totals = {"played": sum(each > 0 for each in points), "cleared": sum(each > 1 for each in points)}
    return {"name": member.name, "cells": SafeString("".join(_CELLS[each] for each in points)), **totals}


@require_safe
@in_club
def as_workbook(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    owning.require_owner(club, player_id)
    days = clubs.days_between(club.pk, *_dates(request, club))
    if (count := days.count()) > MOST_WORKBOOK_ROWS:
        message = ngettext_lazy(
            "Those dates hold %(number)s result, and a workbook takes %(limit)s. Choose fewer days.",
            "Those dates hold %(number)s results, and a workbook takes %(limit)s. Choose fewer days.",
            count,
        )
        grouped = lazy(formats.number, str)
        raise Refusal("bad_message", message, number=grouped(count), limit=grouped(MOST_WORKBOOK_ROWS))
    file = io.BytesIO()
    options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd"}
    with xlsxwriter.Workbook(file, options) as workbook:
        sheet = workbook.add_worksheet("Results")
        # The library would otherwise take some names for formulas or links.
        sheet.add_write_handler(
            str, lambda sheet, row, column, text, *_: sheet.write_string(row, column, text)
        )
        sheet.set_column(0, len(COLUMNS) - 1, 16)
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, COLUMNS)
        for number, row in enumerate(_results(days), 1):
            sheet.write_row(number, 0, row)
    return _download(file.getvalue(), WORKBOOK, "xlsx")


@require_safe
@in_club
def as_csv(request: HttpRequest, player_id: int | None, club: Club, key: str) -> HttpResponse:
    owning.require_owner(club, player_id)
    # Without the mark, Excel misreads every name that is not ASCII.
    response = _download("\N{BYTE ORDER MARK}".encode(), "text/csv; charset=utf-8", "csv")
    sheet = csv.writer(response)
    sheet.writerow(COLUMNS)
    for date, name, *rest in _results(clubs.days_between(club.pk, *_dates(request, club))):
        looks_like_a_formula = name.startswith(("=", "+", "-", "@"))
        sheet.writerow((date, f"'{name}" if looks_like_a_formula else name, *rest))
    return response


def _results(days: QuerySet[ClubDay]) -> Iterator[tuple[Any, ...]]:
    for name, is_guest, date, points, first, first_moves, best, best_moves in clubs.rows_of(days):
        left = None if first is None else cards_left_in(first)
        first_try = (None if left else _seconds(first), left, first_moves)
        yield (date, name, "yes" if is_guest else "no", points, *first_try, _seconds(best), best_moves)


def _seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000


def _download(content: bytes, content_type: str, ending: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="club-results.{ending}"'}
    return HttpResponse(content, content_type=content_type, headers=headers)
