"""Draws and stores each UTC date's deal, just before its day or when first needed. None is shown early."""

import datetime as dt
import re
import threading
from contextlib import suppress

from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.models import DailyDeal
from game.models.attempt import has_cleared
from game.models.daily import Phase, phase_of
from game.refusal import Refusal
from game.services import solving
from game.solver.draws import draw_daily

DAYS_KEPT_PLAYABLE = 366

# At midnight everyone asks at once, and one draw in each process is enough.
_drawing = threading.Lock()


def today() -> dt.date:
    return timezone.now().date()


def read_date(text: str) -> dt.date:
    """Parses `today` or a date such as 2026-12-25."""
    if text == "today":
        return today()
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return dt.date.fromisoformat(text)
    # Translators: The word "today" and the date are typed as they stand, so keep both.
    raise Refusal("no_such_deal", gettext_lazy('A day is "today" or a date such as 2026-12-25.'))


def is_playable(date: dt.date) -> bool:
    return 0 <= (today() - date).days <= DAYS_KEPT_PLAYABLE


def check_playable(date: dt.date) -> None:
    if date > today():
        raise Refusal("no_such_deal", gettext_lazy("That day has not begun yet."))
    if not is_playable(date):
        raise Refusal("no_such_deal", gettext_lazy("Daily deals stay playable for a year."))


def stored(date: dt.date) -> DailyDeal | None:
    """Returns the date's deal if it has been drawn and its day has begun. Never draws one."""
    found = DailyDeal.objects.raw("SELECT * FROM game_dailydeal WHERE date = %s", [date])
    return next(iter(found), None) if date <= today() else None


def still_open() -> list[DailyDeal]:
    """Returns today's deal, and yesterday's during its hour of grace."""
    latest = DailyDeal.objects.filter(date__range=(today() - dt.timedelta(days=1), today())).order_by("date")
    return [daily for daily in latest if phase_of(daily.date) != Phase.CLOSED]


def for_date(date: dt.date) -> DailyDeal:
    """Returns the date's deal, drawing it if needed.

    A draw waits for the solver, so call this outside transactions.
    """
    if daily := stored(date):
        return daily
    check_playable(date)
    return draw(date)


def draw(date: dt.date) -> DailyDeal:
    """Returns the deal of any date, drawing it if needed. Do not show the result before its day."""
    solving.release_connection()
    with _drawing:
        while not (daily := DailyDeal.objects.filter(date=date).first()):
            drawn = solving.wait_for(draw_daily, date.weekday())
            # If another process stored this date first, or another date has this deal, nothing is added.
            candidate = DailyDeal(date=date, deal=drawn.deal, win_share=drawn.win_share)
            DailyDeal.objects.bulk_create([candidate], ignore_conflicts=True)
    return daily


def to_show(date: dt.date) -> DailyDeal | None:
    """Returns the date's deal for display.

    Only today's is drawn if missing, as an unplayed past day is not worth a draw.
    """
    return for_date(date) if date == today() else stored(date)


def with_deal(deal: int) -> DailyDeal | None:
    """Returns the daily that has this deal number, if its day has begun."""
    found = DailyDeal.objects.raw("SELECT * FROM game_dailydeal WHERE deal = %s", [deal])
    return next((daily for daily in found if daily.date <= today()), None)


def hides_moves_from(player_id: int | None, deal: int) -> bool:
    """Returns whether this deal's moves must be hidden from this viewer, whichever URL they came by."""
    daily = with_deal(deal)
    if not daily or phase_of(daily.date) == Phase.CLOSED:
        return False
    return player_id is None or not has_cleared(player_id, deal)


def without_par() -> list[DailyDeal]:
    return list(DailyDeal.objects.filter(par=None).order_by("-date"))


def set_par(date: dt.date, par: int) -> None:
    DailyDeal.objects.filter(date=date).update(par=par)
