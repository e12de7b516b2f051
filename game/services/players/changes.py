"""Shows a sign-up, a new name, a suspension or a restoration at once, wherever the account appears."""

from typing import Any

from django.db import transaction

from accounts.models import User
from game.models import Club, Cup, DailyDeal, Room
from game.models.cup import NOT_OVER
from game.services import derived, nicknames
from game.services.clubs import members
from game.services.daily import dailies


def before_save(instance: User, update_fields: frozenset[str] | None, **_: Any) -> None:
    """Notes whether this save suspends or restores the player, since that costs far more than any other."""
    may_change = instance.pk and (update_fields is None or "is_active" in update_fields)
    stored = User.objects.filter(pk=instance.pk, is_active=not instance.is_active)
    vars(instance)["is_ruled_on"] = bool(may_change) and stored.exists()


def after_save(instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any) -> None:
    if created or instance.is_guest or (update_fields and not update_fields & {"is_active", "username"}):
        return
    with transaction.atomic():
        if vars(instance).pop("is_ruled_on"):
            derived.refresh(instance.attempts.all(), is_ruling=True)
        else:
            open_deals = [daily.deal for daily in dailies.still_open()]
            derived.refresh(instance.attempts.filter(deal__in=open_deals))
        show(instance)


def show(account: User) -> None:
    """Has every process read again the leaderboards, clubs, cups and rooms that name the account."""
    DailyDeal.objects.filter(entries__player=account).revise()
    clubs = Club.objects.filter(members__player=account)
    clubs.revise()
    Cup.objects.filter(entries__player=account, phase__in=NOT_OVER).revise()
    Room.objects.filter(seats__player=account).revise()
    nicknames.show_account(account)
    for club in clubs:
        members.appoint_owner_if_none(club)
