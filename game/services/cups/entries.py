"""Entering a cup, and leaving it before it starts."""

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy, ngettext_lazy

from accounts.models import User
from game.models import Cup, CupEntry, Member, Room, Seat, sql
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
    if cup.schedule and cup.schedule.club_id and not _membership_for(cup, player_id):
        return Refusal(
            "not_allowed", gettext_lazy("This cup is for the members of a club. Join the club first.")
        )
    return capacity.obstacle_for(cup)


def _membership_for(cup: Cup, player_id: int | None) -> Member | None:
    club_id = cup.schedule.club_id if cup.schedule else None
    return Member.objects.listed().filter(club=club_id, player=player_id).first() if club_id else None


def has_entered(player_id: int, slug: str) -> bool:
    entries = "game_cupentry AS entry JOIN game_cup AS cup ON cup.id = entry.cup_id"
    return bool(sql.select(f"SELECT 1 FROM {entries} WHERE player_id = %s AND slug = %s", player_id, slug))


def enter(cup: Cup, player: User, nickname: str = "") -> CupEntry:
    """Enters the player in the cup. Safe to repeat, which lets a guest change nickname until the start."""
    is_repeat = cup.pk and has_entered(player.pk, cup.slug)
    entry = cup.entries.filter(player=player).first() if is_repeat else None
    if not entry and (obstacle := obstacle_for(cup, player.pk)):
        raise obstacle
    if entry and not (player.is_guest and nickname and cup.phase == Cup.Phase.ENTRIES):
        _return_to_seat(cup, entry)
        return entry
    entry = entry or CupEntry(player=player)
    entry.player = player
    nicknames.name_entry(entry, cup, nickname, _membership_for(cup, player.pk))
    if not cup.pk:
        Cup.objects.bulk_create([cup], ignore_conflicts=True)
        cup = Cup.objects.get(slug=cup.slug)
    entry.cup, is_renamed = cup, bool(entry.pk)
    try:
        with transaction.atomic():
            entry.save()
            _return_to_seat(cup, entry)
    except IntegrityError:
        if not is_renamed and (earlier := cup.entries.filter(player=player).first()):
            return earlier
        raise nicknames.taken_in_cup() from None
    if is_renamed:
        nicknames.show_entry(entry)
    return entry


def _return_to_seat(cup: Cup, entry: CupEntry) -> None:
    """Gives a player who left the cup their seat again, if there is still a place."""
    seats = "game_seat AS seat JOIN game_room AS room ON room.id = seat.room_id"
    left = f"SELECT seat.id, room.id FROM {seats} WHERE player_id = %s AND cup_id = %s AND status = %s"
    for seat_id, room_id in sql.select(left, entry.player_id, cup.pk, Seat.Status.LEFT):
        with transaction.atomic():
            Cup.objects.filter(pk=cup.pk).revise()  # Its lock keeps two players from taking the last place.
            if full := capacity.obstacle_for(cup):
                raise full
            Room.objects.filter(pk=room_id).revise()
            Seat.objects.filter(pk=seat_id).update(status=Seat.Status.SEATED, nickname=entry.nickname)


def withdraw(cup_id: int, player_id: int | None) -> None:
    """Deletes the player's entry if the cup has not begun. After that, the entry and its rounds stay."""
    CupEntry.objects.filter(cup=cup_id, cup__phase=Cup.Phase.ENTRIES, player=player_id).delete()
