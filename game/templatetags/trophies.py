"""Trophies, podiums and the score between two players, for any page that shows one."""

import datetime as dt

from django import template

from game.services.daily import podiums
from game.services.leaderboards.ranking import Row
from game.services.players import trophies
from game.services.rivals import friends

register = template.Library()
register.simple_tag(trophies.of_player, name="trophies_of")
register.simple_tag(friends.score, name="score_between")


@register.simple_tag
def winner_of(date: dt.date) -> Row | None:
    return next(iter(podiums.of_day(date)), None)


@register.inclusion_tag("game/records/month_trophy.html")
def month_trophy(player_id: int | None, month: dt.date) -> dict[str, trophies.Trophy | None]:
    """Draws the player's trophy for the month, or nothing if they have none."""
    return {"trophy": trophies.of_month(player_id, month) if player_id else None}
