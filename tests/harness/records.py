"""Dailies and results on chosen days, for the pages that look back."""

import datetime as dt
from functools import cache
from itertools import count

from game.engine import Position
from game.models import DailyDeal
from game.services.leaderboards.ranking import Row
from game.solver import solve
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


@cache
def line_of(deal):
    """A winning line, empty if there is none."""
    return WINNING_LINE if deal == WINNABLE_DEAL else solve(Position.from_deal(deal)).line


def daily_on(date):
    """The date's daily, drawn if need be as the lowest winnable deal that no other day has."""
    if daily := DailyDeal.objects.filter(date=date).first():
        return daily
    taken = set(DailyDeal.objects.values_list("deal", flat=True))
    deal = next(deal for deal in count(WINNABLE_DEAL + 1) if deal not in taken and line_of(deal))
    return DailyDeal.objects.create(date=date, deal=deal, win_share=0.2, par=60)


def play_daily(clock, player, moment=None, *, day=None, seconds=60, moves=None, **options):
    """Moves the clock to the moment, then plays that day's deal or an earlier day's. Few `moves` lose."""
    if moment:
        clock.move_to(moment)
    deal = daily_on(dt.date.fromisoformat(day) if day else clock.now().date()).deal
    return record(player, deal, line_of(deal)[:moves], seconds, **options)


def make_field(clock, size, start=0):
    """Players who clear today's deal, from p0 in 40 s, each a second slower than the last."""
    players = [make_player(f"p{place}") for place in range(start, start + size)]
    for place, player in enumerate(players, start):
        play_daily(clock, player, seconds=40 + place)
    return players


def result_of(entry):
    """A board entry's time, or its cards left, as its row shows them."""
    row = Row(0, entry.player_id, "", entry.score, entry.moves, entry.attempt_id)
    return row.time_ms or f"{row.left} left"
