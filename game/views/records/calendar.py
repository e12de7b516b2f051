import datetime as dt

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import player_id_of
from game.models import CupEntry
from game.services.daily import dailies
from game.services.players import calendar, summary
from game.services.players.calendar import DAY, last_day_of


def months_around(month: dt.date, first: dt.date, last: dt.date) -> dict[str, dt.date | None]:
    """Returns the month, and its neighbours that lie between the two dates. Raises Http404 outside them."""
    if last_day_of(month) < first or month > last:
        raise Http404(_("The calendar has no such month."))
    return {
        "month": month,
        "earlier": (month - DAY).replace(day=1) if month > first else None,
        "later": last_day_of(month) + DAY if last_day_of(month) < last else None,
    }


@require_safe
def month_grid(request: HttpRequest, month: dt.date | None = None) -> HttpResponse:
    today, first_day, player_id = dailies.today(), calendar.first_day(), player_id_of(request)
    month = month or today.replace(day=1)
    months = months_around(month, first_day, last_day_of(today) + DAY)
    record = summary.record_of(player_id) if player_id else None
    days = calendar.ranked_days(record, month, last_day_of(month))
    cells = [None] * month.weekday() + [*days] + [None] * (6 - days[-1].date.weekday())
    context = {
        **months,
        "today": today,
        "first_day": first_day,
        "weeks": [cells[monday : monday + 7] for monday in range(0, len(cells), 7)],
        "trophy_days": {
            each.cup.due_at.date() for each in CupEntry.objects.filter(player=player_id).trophies()
        },
        "is_finished": last_day_of(month) < today,
        "labels": dict(calendar.State.choices),
        "cleared": sum(day.is_cleared for day in days),
        "badges": calendar.badges(month),
        "streak": calendar.streak_of(calendar.runs_in(record) if record else {}),
    }
    return render(request, "game/calendar.html", context)
