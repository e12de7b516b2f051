"""Trophies, podiums and the score between two players, for any page that shows one."""

import datetime as dt
from collections.abc import Sequence
from typing import Protocol

from django import template

from game.formats import shown_name
from game.services.daily import podiums
from game.services.leaderboards.ranking import Row
from game.services.players import trophies
from game.services.rivals import friends

register = template.Library()
register.simple_tag(trophies.of_player, name="trophies_of")
register.simple_tag(friends.score, name="score_between")

NAMES_IN_A_PREVIEW = 5


class Ranked(Protocol):
    rank: int
    name: str


@register.inclusion_tag("game/podium.html")
def podium(order: Sequence[Ranked]) -> dict[str, list[tuple[Ranked, int]]]:
    """Draws three steps, each with a row and how many stand on it. A tie that runs past them shares one."""
    if len(order) <= podiums.PLACES or order[2].rank != order[3].rank:
        return {"steps": [(row, 1) for row in order[: podiums.PLACES]]}
    ahead = [(row, 1) for row in order if row.rank < order[2].rank]
    tied = [row for row in order if row.rank == order[2].rank]
    return {"steps": [*ahead, (tied[0], len(tied))]}


@register.filter
def winners_names(order: Sequence[Ranked]) -> str:
    names = [shown_name(row.name) for row in order if row.rank == 1]
    if len(names) > NAMES_IN_A_PREVIEW:
        names[NAMES_IN_A_PREVIEW:] = ["…"]
    return " · ".join(names)


@register.simple_tag
def winner_of(date: dt.date) -> Row | None:
    return next(iter(podiums.of_day(date)), None)


@register.inclusion_tag("game/records/month_trophy.html")
def month_trophy(player_id: int | None, month: dt.date) -> dict[str, trophies.Trophy | None]:
    """Draws the player's trophy for the month, or nothing if they have none."""
    return {"trophy": trophies.of_month(player_id, month) if player_id else None}
