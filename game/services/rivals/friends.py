"""Compares a player's first tries with those of people they know, in the leaderboards' own order."""

import datetime as dt
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef
from msgspec import Struct

from game.models import BoardEntry, Leaderboard
from game.models.leaderboard import RANKING
from game.services.leaderboards import clubs
from game.services.leaderboards.days import DayLeaderboard
from game.services.leaderboards.ranking import ahead_of
from game.services.rivals import follows

NAMES_TOLD = 3


class Score(NamedTuple):
    """The days on which each of two players had the better first try."""

    yours: int
    theirs: int

    @property
    def days(self) -> int:
        return self.yours + self.theirs


class Friends(Struct):
    """A result's `friends`, as docs/protocol.md describes it."""

    beat: list[str]
    lost_to: list[str]
    beat_more: bool
    lost_to_more: bool


def score(player_id: int, rival_id: int) -> Score:
    """Returns the score over the days on which both players have a ranked first try."""
    entries = BoardEntry.objects.filter(board=Leaderboard.FIRST)
    theirs = entries.filter(player=rival_id, daily=OuterRef("daily"))
    is_better = ahead_of(RANKING, [OuterRef(column) for column in RANKING])
    shared = entries.filter(Exists(theirs), player=player_id)
    days = shared.aggregate(all=Count("pk"), lost=Count("pk", filter=Exists(theirs.filter(is_better))))
    return Score(days["all"] - days["lost"], days["lost"])


def on_day(player_id: int, date: dt.date, *, has_clubs: bool) -> Friends | None:
    """Returns whom the player's first try beat and lost to: those they follow, and then their clubs' members.

    The nearest come first. Someone who is both is named once.
    """
    beat, lost_to = _followed_around(player_id, date)
    if has_clubs:
        followed = [*beat, *lost_to]
        # One more than is told shows whether there are others.
        behind, ahead = clubs.mates_around(player_id, date, but=followed, most=NAMES_TOLD + 1)
        beat, lost_to = beat | behind, lost_to | ahead
    if not beat and not lost_to:
        return None
    return Friends(
        beat=list(beat.values())[:NAMES_TOLD],
        lost_to=list(lost_to.values())[:NAMES_TOLD],
        beat_more=len(beat) > NAMES_TOLD,
        lost_to_more=len(lost_to) > NAMES_TOLD,
    )


def _followed_around(player_id: int, date: dt.date) -> tuple[dict[int, str], dict[int, str]]:
    """Returns the names, by id, of the followed players behind and ahead of this one."""
    circle = follows.circle(player_id)
    rows = DayLeaderboard(date, Leaderboard.FIRST).among(circle) if len(circle) > 1 else []
    own = next((row for row in rows if row.player_id == player_id), None)
    if not own:
        return {}, {}
    behind = {row.player_id: row.name for row in rows if row.rank > own.rank}
    ahead = {row.player_id: row.name for row in reversed(rows) if row.rank < own.rank}
    return behind, ahead
