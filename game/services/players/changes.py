"""Shows a new name, a suspension or a deletion at once on a player's leaderboards, rooms, clubs and cups."""

from typing import Any

from django.db import transaction

from accounts.models import User
from game.models import Club, Cup, Room
from game.models.cup import NOT_OVER
from game.services import nicknames
from game.services.attempts import results
from game.services.clubs import members
from game.services.cups import scoring
from game.services.leaderboards import entries


def on_save(instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any) -> None:
    if created or instance.is_guest or (update_fields and not update_fields & {"is_active", "username"}):
        return
    results.rank_games_from_guest_days(instance.pk)
    entries.refresh_for_account(instance)
    nicknames.show_account(instance)
    # A suspension takes their ranks away, and a restoration gives them back.
    raced = instance.cup_entries.filter(time_ms__gt=0, rank__isnull=instance.is_active)
    for cup_id in raced.order_by("cup").values_list("cup", flat=True):
        scoring.rerank(cup_id)
    revise_places(instance)


def revise_places(instance: User, **_: Any) -> None:
    room_ids = list(instance.seats.values_list("room", flat=True))
    club_ids = list(instance.memberships.values_list("club", flat=True))

    cup_ids = list(instance.cup_entries.filter(cup__phase__in=NOT_OVER).values_list("cup", flat=True))

    def revise() -> None:
        Cup.objects.filter(pk__in=cup_ids).revise()
        for room_id in room_ids:
            Room.objects.filter(pk=room_id).revise()
        for club in Club.objects.filter(pk__in=club_ids):
            Club.objects.filter(pk=club.pk).revise()
            if club.members.filter(is_removed=False).exists():
                members.appoint_owner_if_none(club)
            else:
                club.delete()

    # This runs after the commit, because a deletion locks rows that the holder of a room's lock may need.
    transaction.on_commit(revise)
