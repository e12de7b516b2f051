"""What a page with a solo table tells its template and its script."""

from dataclasses import asdict
from itertools import islice
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from game.engine import Move
from game.models import DailyDeal
from game.models.daily import can_catch_up, day_ends_at, phase_of
from game.services import attempts, coach_price, dailies
from game.services.cups import timetable
from game.services.players import stats
from game.services.players.week import week_of
from game.services.rivals import challenges
from game.times import epoch_ms


def table_context(
    player_id: int | None,
    number: int | None,
    passes: int | None,
    opening: list[Move] | None = None,
    daily: DailyDeal | None = None,
) -> dict[str, Any]:
    """The context for a table. Its `page` goes to the browser, as static/js/solo/solo.js describes."""
    daily = daily or (None if number is None else dailies.with_deal(number))
    page = {
        "now": epoch_ms(timezone.now()),
        "player": player_id,
        "deal": number,
        "passes": passes,
        "opening": opening,
        "open_attempt": attempts.open_id(player_id, number, passes or 3)
        if player_id and number is not None
        else None,
        "price": coach_price.price_for(player_id, daily),
        "daily": daily
        and {"date": daily.date, "ends_at": epoch_ms(day_ends_at(daily.date)), "par": daily.par},
        "cups": [epoch_ms(start) for start in islice(timetable.starts_after(None, timezone.now()), 3)],
        "week": week_of(player_id, daily.date) if player_id and daily else None,
        "figures": asdict(stats.figures(player_id, passes or 3)) if player_id else None,
    }
    return {
        "page": page,
        "deal": number,
        "passes": passes,
        "opening": opening,
        "daily": daily,
        "is_today": daily and daily.date == dailies.today(),
        "can_catch_up": daily and can_catch_up(daily.date, timezone.now()),
        "phase": daily and phase_of(daily.date),
        "new_day_url": reverse("home"),
    }


def with_challenge(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """Adds the run that the link's `vs` holds, or says that it is lost."""
    if "vs" not in request.GET or context["opening"] is not None:
        return context
    if challenge := challenges.read(context["deal"], context["passes"], request.GET["vs"]):
        context["page"]["challenge"] = asdict(challenge.ghost()) | {"assisted": challenge.assisted}
    return context | {"is_challenge_link": True, "has_race": bool(challenge) or context.get("has_race")}
