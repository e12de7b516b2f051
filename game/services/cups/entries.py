"""Entering a cup, and leaving it before it starts."""

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy, ngettext_lazy

from accounts.models import User
from game.models import Cup, CupEntry, Member, Room, Seat
from game.models.cup import ENTRIES_OPEN, ROUNDS
from game.refusal import Refusal
from game.services import nicknames
from game.services.cups import capacity


def obstacle_for(cup: Cup, player_id: int | None) -> Refusal | None:
    """Returns why a new entrant cannot enter the cup, or None if they can."""
    if timezone.now() < cup.opens_at:
        minutes = ENTRIES_OPEN.seconds // 60
        too_early = ngettext_lazy(
            "Entries open %(count)s minute before the start.",
            "Entries open %(count)s minutes before the start.",
            minutes,
        )
        return Refusal("closed", too_early, count=minutes)
    if cup.is_over or (cup.round_number == ROUNDS and timezone.now() >= cup.round_starts_at):
        return Refusal("closed", gettext_lazy("It is too late to enter this cup: its last round has begun."))
    if cup.schedule and cup.schedule.club_id and not _place_in_club(cup, player_id):
        return Refusal(
            "not_allowed", gettext_lazy("This cup is for the members of a club. Join the club first.")
        )
    return capacity.obstacle_for(cup)


def _place_in_club(cup: Cup, player_id: int | None) -> Member | None:
    club_id = cup.schedule.club_id if cup.schedule else None
    return Member.objects.listed().filter(club=club_id, player=player_id).first() if club_id else None


def enter(cup: Cup, player: User, nickname: str = "") -> CupEntry:
    """Enters the player in the cup. Safe to repeat, which lets a guest change nickname until the start."""
    entry = CupEntry.objects.filter(cup=cup, player=player).first() if cup.pk else None
    if not entry and (obstacle := obstacle_for(cup, player.pk)):
        raise obstacle
    if cup.pk and (
        seat := Seat.objects.filter(player=player, room__cup=cup, status=Seat.Status.LEFT).first()
    ):
        if full := capacity.obstacle_for(cup):
            raise full
        Seat.objects.filter(pk=seat.pk).update(status=Seat.Status.SEATED)
        Room.objects.filter(pk=seat.room_id).revise()
    if entry and not (player.is_guest and nickname and cup.phase == Cup.Phase.ENTRIES):
        return entry
    entry = entry or CupEntry(player=player)
    entry.player = player
    nicknames.name_entry(entry, cup, nickname, _place_in_club(cup, player.pk))
    if not cup.pk:
        Cup.objects.bulk_create([cup], ignore_conflicts=True)
        cup = Cup.objects.get(slug=cup.slug)
    entry.cup, is_renamed = cup, bool(entry.pk)
    try:
        with transaction.atomic():
            entry.save()
    except IntegrityError:
        if not is_renamed and (earlier := cup.entries.filter(player=player).first()):
            return earlier
        raise nicknames.taken_in_cup() from None
    if is_renamed:
        nicknames.show_entry(entry)
    return entry


def withdraw(cup_id: int, player_id: int | None) -> None:
    """Deletes the player's entry if the cup has not begun. After that, the entry and its rounds stay."""
    CupEntry.objects.filter(cup=cup_id, cup__phase=Cup.Phase.ENTRIES, player=player_id).delete()
