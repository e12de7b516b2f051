"""Deletes the guests who never came back, and those who never played."""

import datetime as dt

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from accounts.guests import COOKIE_AGE
from accounts.models import User
from game.models import Attempt, CarriedRecord, CupEntry, Member, Seat
from game.models.cup import NOT_OVER
from game.services import uptime
from game.services.players import stand_ins

UNUSED_DAYS_KEPT = 2
# Only guests who were last seen this lately are checked for being unused, so that the search does not grow.
DAYS_SEARCHED = 7
PLAYERS_AT_ONCE = 10
UNUSED_AT_ONCE = 100


def prune() -> bool:
    """Deletes one batch, so that other writes can go between batches. Returns whether more may remain."""
    has_more = False
    for players, most in (
        (_unused(), UNUSED_AT_ONCE),
        (_expired(), PLAYERS_AT_ONCE),
        (stand_ins.idle(), PLAYERS_AT_ONCE),
    ):
        if batch := list(players.values_list("pk", flat=True)[:most]):
            with transaction.atomic():
                # One of them may have come back since the search, which held no lock.
                still_due = list(players.filter(pk__in=batch).values_list("pk", flat=True))
                User.objects.filter(pk__in=still_due).delete()
        has_more |= len(batch) == most
    return has_more


def _last_seen_before(moment: dt.datetime | None) -> QuerySet[User]:
    return User.objects.guests().filter(last_login__lt=moment) if moment else User.objects.none()


def _expired() -> QuerySet[User]:
    """Returns the guests whose cookie must have expired. A visit renews it, and is noted once a day."""
    return _last_seen_before(uptime.days_ago(COOKIE_AGE.days + 1))


def _unused() -> QuerySet[User]:
    """Returns the guests who have no game, no club and no place in a room or a coming cup."""
    guests = _last_seen_before(uptime.days_ago(UNUSED_DAYS_KEPT))
    if earliest := uptime.days_ago(UNUSED_DAYS_KEPT + DAYS_SEARCHED):
        guests = guests.filter(last_login__gte=earliest)
    guest = OuterRef("pk")
    return guests.filter(
        ~Exists(Attempt.objects.filter(player=guest)),
        ~Exists(CarriedRecord.objects.filter(player=guest)),
        ~Exists(Member.objects.filter(player=guest)),
        ~Exists(Member.objects.filter(earlier_players=guest)),
        ~Exists(Seat.objects.filter(player=guest)),
        ~Exists(CupEntry.objects.filter(player=guest, cup__phase__in=NOT_OVER)),
    )
