"""What happens to clubs with nobody asking: pruning, and changes to their members' accounts."""

import datetime as dt
from collections.abc import Collection
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from game.models import Club, Member
from game.models.attempt import attempts_of_guests
from game.services import uptime
from game.services.clubs import guest_games, members
from game.services.visitors import GUEST_COOKIE, Visitor

GUEST_KEPT = dt.timedelta(days=180)
CLUB_KEPT = dt.timedelta(days=365)
PRUNED_AT_ONCE = 200


def note_visit(member: Member) -> None:
    """At most one write a day."""
    if member.seen_at < (now := timezone.now()) - dt.timedelta(days=1):
        Member.objects.filter(pk=member.pk).update(seen_at=now)
        Club.objects.filter(pk=member.club_id).update(active_at=now)


def revisions(club_ids: Collection[int]) -> dict[int, int]:
    return dict(Club.objects.filter(pk__in=club_ids).values_list("pk", "revision"))


def prune() -> None:
    uptime.note_today()
    if since := uptime.days_ago(CLUB_KEPT.days):
        for club in Club.objects.filter(active_at__lt=since)[:1]:
            club.delete()
    if since := uptime.days_ago(GUEST_KEPT.days):
        idle = Member.objects.filter(player=None, seen_at__lt=since).exclude(days__date__gte=since.date())
        for member in idle[:PRUNED_AT_ONCE]:
            with members.editing(member.club_id, is_activity=False):
                member.delete()
    has_place = Exists(Member.objects.filter(guest_key=OuterRef("guest_key"), is_removed=False))
    stray = attempts_of_guests().filter(~has_place, player=None).values("pk")[:PRUNED_AT_ONCE]
    attempts_of_guests().filter(pk__in=stray).delete()


def on_sign_in(request: HttpRequest, user: User, **_: Any) -> None:
    if guest_key := Visitor.of(None, request.COOKIES.get(GUEST_COOKIE, "")).guest_key:
        guest_games.move_to_account(guest_key, user.pk)


def on_account_change(instance: User, update_fields: frozenset[str] | None = None, **details: Any) -> None:
    """A new name, a suspension or a deletion shows in the player's clubs at once."""
    if details.get("created") or (update_fields and not update_fields & {"is_active", "username"}):
        return
    transaction.on_commit(partial(_revise, list(instance.memberships.values_list("club", flat=True))))


def on_account_deletion(instance: User, **_: Any) -> None:
    on_account_change(instance)
    transaction.on_commit(partial(_pass_on, list(instance.clubs.values_list("pk", flat=True))))


def _revise(club_ids: list[int]) -> None:
    for club_id in club_ids:
        Club.objects.filter(pk=club_id).revise()


def _pass_on(club_ids: list[int]) -> None:
    for club in Club.objects.filter(pk__in=club_ids):
        if club.members.filter(is_removed=False).exists():
            members.settle_owner(club)
        else:
            club.delete()
