"""A player's week, as a page with the daily shows it. static/js/solo/week.js has a visitor's."""

from typing import Any

import msgspec

from game.models import DailyDeal, Leaderboard
from game.services.daily import dailies
from game.services.leaderboards import standings
from game.services.players import calendar, day_standing
from game.services.players.calendar import DAY
from game.services.players.summary import Record


def week_of(record: Record, daily: DailyDeal) -> dict[str, Any]:
    """Returns the streak, the monthly counts, and the states of the last seven days and of the daily's.

    With them come the player's standing at that daily, and the place of yesterday's first try.
    """
    today = dailies.today()
    yesterday = today - DAY
    days = calendar.days_in(record, today - 6 * DAY, today)
    if daily.date not in days:
        days |= calendar.days_in(record, daily.date, daily.date)
    places, standing = {}, None
    if record.latest_daily >= yesterday:
        places = standings.places_by_day(record.player_id, yesterday, yesterday)
    if record.latest_daily >= daily.date and daily.deal is not None:
        standing = day_standing.of_player(record.player_id, daily)
        own = {Leaderboard.FIRST: standing.first, Leaderboard.BEST: standing.best}
        places |= {(daily.date, board): place for board, place in own.items() if place and not standing.guest}
    calendar.add_places(days, places)
    return {
        "streak": calendar.streak_of(calendar.runs_in(record)).current,
        "months": calendar.cleared_by_month(record),
        "days": {
            date.isoformat(): {"state": day.state, "time_ms": day.time_ms} for date, day in days.items()
        },
        "standing": msgspec.to_builtins(standing),
        "yesterday": msgspec.to_builtins(places.get((yesterday, Leaderboard.FIRST))),
    }
