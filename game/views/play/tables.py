"""What a page with a solo table tells its template and its script."""

from dataclasses import asdict
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from game.engine import Move
from game.models import DailyDeal
from game.models.daily import can_catch_up, day_ends_at, phase_of
from game.services.attempts import attempts
from game.services.coach import pricing
from game.services.daily import dailies
from game.services.players import stats, summary, week
from game.services.rivals import challenges
from game.times import epoch_ms


def table_context(
    player_id: int | None,
    number: int | None,
    passes: int | None,
    opening: list[Move] | None = None,
    daily: DailyDeal | None = None,
) -> dict[str, Any]:
    """Returns the context for a table.

    Its `page` goes to the browser, as static/js/solo/solo.js describes.
    """
    daily = daily or (None if number is None else dailies.with_deal(number))
    page = {
        "now": epoch_ms(timezone.now()),
        "deal": number,
        "passes": passes,
        "opening": opening,
        "daily": daily
        and {"date": daily.date, "ends_at": epoch_ms(day_ends_at(daily.date)), "par": daily.par},
        **own_part(player_id, number, passes or 3, daily),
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


def own_part(
    player_id: int | None, number: int | None, passes: int, daily: DailyDeal | None
) -> dict[str, Any]:
    """Returns the part of a table's `page` that differs between players."""
    if not player_id:
        nothing = dict.fromkeys(["player", "open_attempt", "week", "figures"])
        return nothing | {"price": pricing.price_for(None, daily)}
    record = summary.record_of(player_id)
    return {
        "player": player_id,
        "open_attempt": None if number is None else attempts.open_id(player_id, number, passes),
        "price": pricing.price_for(player_id, daily),
        "week": daily and week.week_of(record, daily),
        "figures": asdict(stats.figures_in(record, passes)),
    }


def with_challenge(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """Adds the challenge in the link's `vs` to the context. An unreadable one is marked but adds no rival."""
    if "vs" not in request.GET or context["opening"] is not None:
        return context
    if challenge := challenges.read(context["deal"], context["passes"] or 3, request.GET["vs"]):
        context["page"]["challenge"] = asdict(challenge.ghost()) | {"assisted": challenge.assisted}
    return context | {"is_challenge_link": True, "has_race": bool(challenge) or context.get("has_race")}
