"""Shows a new name, a suspension or a deletion at once on a player's leaderboards, rooms and clubs."""

from typing import Any

from django.db import transaction

from accounts.models import User
from game.models import Club, Room
from game.services import results
from game.services.clubs import members
from game.services.leaderboards import entries


def on_save(instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any) -> None:
    if created or instance.is_guest or (update_fields and not update_fields & {"is_active", "username"}):
        return
    results.rank_games_from_guest_days(instance.pk)
    entries.follow_account(instance)
    for member in instance.memberships.all():
        members.tell_apart(member)
    revise_places(instance)


def revise_places(instance: User, **_: Any) -> None:
    room_ids = list(instance.seats.values_list("room", flat=True))
    club_ids = list(instance.memberships.values_list("club", flat=True))

    def revise() -> None:
        for room_id in room_ids:
            Room.objects.filter(pk=room_id).revise()
        for club in Club.objects.filter(pk__in=club_ids):
            Club.objects.filter(pk=club.pk).revise()
            if club.members.filter(is_removed=False).exists():
                members.settle_owner(club)
            else:
                club.delete()

    # Afterwards, because a deletion holds rows that whoever holds a room may be waiting for.
    transaction.on_commit(revise)
