"""What the Start card and the result say of a player's habit. static/js/solo/week.js has a guest's."""

import datetime as dt
from typing import Any

from game.models import Leaderboard
from game.services import dailies
from game.services.leaderboards.days import DayLeaderboard
from game.services.players import calendar
from game.services.players.calendar import DAY


def week_of(player_id: int, also: dt.date) -> dict[str, Any]:
    """The last seven days and one other, by date."""
    today = dailies.today()
    days = calendar.days(player_id, today - 6 * DAY, today)
    yesterday = days[-2]
    if also < days[0].date:
        days += calendar.days(player_id, also, also)
    return {
        "streak": calendar.streak(player_id).current,
        "months": calendar.cleared_by_month(player_id),
        "days": {day.date.isoformat(): vars(day) for day in days},
        "ranked_yesterday": DayLeaderboard(yesterday.date, Leaderboard.BEST).cleared if yesterday.rank else 0,
    }
