"""Decides the coach's price. Help at an open daily costs that day's rank, unless it was cleared unaided."""

import datetime as dt
from enum import StrEnum

from django.db import transaction
from django.utils import timezone

from game.models import Attempt, CoachedDay, DailyDeal, sql
from game.models.attempt import has_cleared
from game.models.daily import Phase, phase_of


class Price(StrEnum):
    FREE = "free"
    DUE = "due"
    PAID = "paid"


def price_for(player_id: int | None, daily: DailyDeal | None) -> Price:
    """Returns the coach's price.

    At an open daily it is DUE for a visitor, as only their browser has their record.
    """
    if not daily or phase_of(daily.date) == Phase.CLOSED:
        return Price.FREE
    if player_id is None:
        return Price.DUE
    if has_paid(player_id, daily.date):
        return Price.PAID
    return Price.FREE if has_cleared(player_id, daily.deal, unaided=True) else Price.DUE


def has_paid(player_id: int, date: dt.date, by: dt.datetime | None = None) -> bool:
    paid = sql.select(
        "SELECT since FROM game_coachedday WHERE player_id = %s AND daily_id = %s", player_id, date
    )
    return any(not by or sql.moment(since) <= by for (since,) in paid)


def charge(player_id: int | None, daily: DailyDeal | None, at: dt.datetime | None = None) -> Price:
    """Charges the price if it is due, and returns what it was.

    A charge marks the player's open attempts at the deal as assisted.
    """
    price = price_for(player_id, daily)
    if player_id and daily and price == Price.DUE:
        paid = CoachedDay(player_id=player_id, daily=daily, since=at or timezone.now())
        own = Attempt.objects.filter(player=player_id, deal=daily.deal)
        with transaction.atomic():
            CoachedDay.objects.bulk_create([paid], ignore_conflicts=True)
            own.filter(status=Attempt.Status.OPEN).update(assisted=True)
    return price
