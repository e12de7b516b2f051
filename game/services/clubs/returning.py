"""Return codes, with which a club's owner restores a guest's membership on another computer."""

import datetime as dt

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import codes, guests
from accounts.models import User
from game.models import Member
from game.refusal import Refusal

CODE_LENGTH = 8
LASTS = dt.timedelta(hours=1)


def new_code(member: Member) -> str:
    if not member.player.is_guest:
        raise Refusal(
            "not_allowed", _("That member has an account, so they sign in to get their place back.")
        )
    code = codes.new(CODE_LENGTH)
    Member.objects.filter(pk=member.pk).update(
        return_secret=codes.digest(code), return_by=timezone.now() + LASTS
    )
    return codes.in_groups(code)


@transaction.atomic
def use_code(typed: str, club_id: int | None = None) -> str | None:
    """Spends a return code, and returns a new guest secret for its member, or None if it is not valid."""
    waiting = Member.objects.listed().filter(
        return_secret=codes.digest(codes.find(typed, CODE_LENGTH)),
        return_by__gt=timezone.now(),
        player__username=None,
    )
    member = (waiting.filter(club=club_id) if club_id else waiting).select_related("club").first()
    if not member or not Member.objects.filter(pk=member.pk, return_secret=member.return_secret).update(
        return_secret=""
    ):
        return None
    secret = guests.new_secret()
    # An owner must not be able to open a guest's memberships of other people's clubs.
    if Member.objects.filter(player=member.player_id).exclude(club__owner=member.club.owner_id).exists():
        with guests.enrolling(secret) as newcomer:
            Member.objects.filter(pk=member.pk).update(player=newcomer)
    else:
        User.objects.filter(pk=member.player_id, username=None).update(guest_key=codes.digest(secret))
    return secret
