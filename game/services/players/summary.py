"""Builds the summary of a player's record that a game page shows: their figures, streak and week.

All that follows from their own games is stored, so that a crowd at midnight costs two queries each.
It holds nothing that depends on the date or on other players. static/js/solo/week.js has a visitor's week.
"""

import datetime as dt
from typing import Any

import msgspec

from game.models import Leaderboard, Summary, sql
from game.models.attempt import HAS_JOURNAL
from game.services.daily import dailies
from game.services.leaderboards import standings
from game.services.players import calendar, day_standing, stats
from game.services.players.calendar import DAY, CalendarDay

_WEEK = 6 * DAY
# Nothing has to mark a summary as stale: any change to the games changes one of these counts.
_STORED = f"""
    SELECT (SELECT games_digest FROM game_summary WHERE player_id = %s),
        (SELECT text FROM game_summary WHERE player_id = %s),
        (SELECT COUNT(*) FROM game_carriedrecord WHERE player_id = %s),
        COUNT(finished_at), SUM(time_ms), SUM(moves), SUM(CAST(assisted AS integer)), SUM(LENGTH(review)),
        COUNT(CASE WHEN status = 'open' AND {HAS_JOURNAL} THEN 1 END), SUM(unproven), MAX(daily_id)
    FROM game_attempt WHERE player_id = %s
"""


class Record(msgspec.Struct):
    figures: stats.Figures
    days: list[CalendarDay]  # those played in the last week
    arrival: dt.date
    runs: dict[dt.date, int]  # the latest two
    months: dict[str, int]
    latest_daily: str  # the last one that the player began, as an ISO date, or empty


def record_of(player_id: int) -> Record:
    [(stored_digest, text, *counts)] = sql.select(_STORED, *[player_id] * 4)
    if stored_digest == (digest := " ".join(str(count or 0) for count in counts)):
        return msgspec.json.decode(text, type=Record)
    today = dailies.today()
    played = [day for day in calendar.days(player_id, today - _WEEK, today) if day.state in calendar.PLAYED]
    record = Record(
        stats.figures(player_id),
        [CalendarDay(day.date, day.state, day.time_ms) for day in played],
        calendar.arrival_of(player_id, [*calendar.carried_days(player_id), *played]),
        dict(list(calendar.runs_of(player_id).items())[-2:]),
        dict(calendar.cleared_by_month(player_id)),
        str(counts[-1] or ""),
    )
    summary = Summary(player_id=player_id, games_digest=digest, text=msgspec.json.encode(record).decode())
    Summary.objects.bulk_create(
        [summary], update_conflicts=True, unique_fields=["player"], update_fields=["games_digest", "text"]
    )
    return record


def week_of(player_id: int, record: Record, also: dt.date) -> dict[str, Any]:
    """Returns the streak, the monthly counts, and the states of the last seven days and of `also`.

    With them come the player's standing on that day, and the place of yesterday's first try.
    """
    today = dailies.today()
    dates = [today - back * DAY for back in range(7)]
    yesterday = dates[1]
    days = {date: CalendarDay(date, calendar.unplayed(date, record.arrival, today)) for date in dates}
    days |= {day.date: day for day in record.days if day.date in days}
    if also not in dates[:2]:
        [days[also]] = calendar.days(player_id, also, also)
    places, standing = {}, None
    if record.latest_daily >= yesterday.isoformat():
        places = standings.places_by_day(player_id, yesterday, yesterday)
    if record.latest_daily >= also.isoformat() and (daily := dailies.stored(also)):
        standing = day_standing.of_player(player_id, daily)
        own = {Leaderboard.FIRST: standing.first, Leaderboard.BEST: standing.best}
        places |= {(also, board): place for board, place in own.items() if place and not standing.guest}
    calendar.add_places(days, places)
    return {
        "streak": calendar.streak_of(record.runs).current,
        "months": record.months,
        "days": {
            date.isoformat(): {"state": day.state, "time_ms": day.time_ms} for date, day in days.items()
        },
        "standing": msgspec.to_builtins(standing),
        "yesterday": msgspec.to_builtins(places.get((yesterday, Leaderboard.FIRST))),
    }
