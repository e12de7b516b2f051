"""Adds players to clubs, and lets them leave."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from accounts.models import User, account_at
from game import formats
from game.models import Club, Cup, CupEntry, Member, sql
from game.refusal import Refusal
from game.services import nicknames
from game.services.daily import dailies
from game.services.leaderboards import club_entries

CAPACITY = 2_000
MOST_CLUBS = 20


class Membership(NamedTuple):
    club_id: int
    nickname: str


@contextmanager
def editing(club_id: int, *, is_activity: bool = True) -> Iterator[Club]:
    """Locks the club's row in a transaction, and raises its revision so that its watchers are updated."""
    with transaction.atomic():
        Club.objects.filter(pk=club_id).revise(**{"active_at": timezone.now()} if is_activity else {})
        if not (club := Club.objects.filter(pk=club_id).first()):
            raise Refusal("no_such_club", _("This club has been deleted."))
        yield club


def membership_in(club: Club, player_id: int | None) -> Member | None:
    present = club.members.filter(is_removed=False).select_related("player")
    return present.filter(player=player_id).first() if player_id else None


def memberships_of(player_id: int | None) -> list[Member]:
    # Every arrival asks this. Most players are in no club, and the plain SQL finds that out cheaply.
    if not (player_id and memberships_by_player([player_id])):
        return []
    return list(
        Member.objects.filter(player=player_id, is_removed=False).select_related("club").order_by("pk")
    )


def memberships_by_player(player_ids: Collection[int]) -> dict[int, list[Membership]]:
    found: dict[int, list[Membership]] = {}
    places = "SELECT player_id, club_id, nickname FROM game_member WHERE NOT is_removed AND player_id IN"
    for player_id, *place in sql.select(f"{places} {sql.marks(player_ids)}", *player_ids):
        found.setdefault(player_id, []).append(Membership(*place))
    return found


def obstacle_for(club: Club, player_id: int | None, browsers_guests: Iterable[User] = ()) -> Refusal | None:
    """Returns why a non-member cannot join the club, or None if they can."""
    if club.members.filter(player=player_id, is_removed=True).exists():
        return Refusal("removed", _("The owner has removed you from this club."))
    if club.members.filter(player__in=browsers_guests, is_removed=True).exists():
        return Refusal(
            "removed",
            _(
                "A guest in this browser was removed from this club, so nobody can join it from here. "
                "Use another device."
            ),
        )
    if club.is_closed:
        return Refusal("club_closed", _("This club is closed to newcomers."))
    if club.members.filter(is_removed=False).count() >= CAPACITY:
        return club_full()
    if len(memberships_of(player_id)) >= MOST_CLUBS:
        message = ngettext_lazy(
            "You can be in %(count)s club at most. Leave one first.",
            "You can be in %(count)s clubs at most. Leave one first.",
            MOST_CLUBS,
        )
        return Refusal("not_allowed", message, count=MOST_CLUBS)
    return None


def club_full() -> Refusal:
    message = ngettext_lazy(
        "This club is full: it has %(number)s member.",
        "This club is full: it has %(number)s members.",
        CAPACITY,
    )
    return Refusal("club_full", message, number=lazy(formats.number, str)(CAPACITY))


def join(club_id: int, player: User, nickname: str = "", *, by_embed: bool = False) -> Member:
    """Adds the player to the club, and counts today's games at once. Safe to repeat."""
    with editing(club_id) as club:
        member = membership_in(club, player.pk) or enrol(club, player, nickname, by_embed=by_embed)
    count_open_days(player.pk)
    return member


def enrol(club: Club, player: User, nickname: str = "", *, by_embed: bool = False) -> Member:
    """Creates the player's membership. The caller must be `editing` the club."""
    if obstacle := obstacle_for(club, player.pk):
        raise obstacle
    member = Member(club=club, player=player, joined_at=timezone.now(), came_by_embed=by_embed)
    if player.is_guest:
        nicknames.name_member(member, nickname)
    member.save()
    nicknames.avoid_clash(member)
    appoint_owner_if_none(club)
    return member


def count_open_days(player_id: int) -> None:
    """Updates the player's club results for the open days.

    Call it outside `editing`, because days are locked before clubs.
    """
    for daily in dailies.still_open():
        club_entries.refresh(daily.date, [player_id])


def leave(club_id: int, player_id: int | None) -> None:
    with editing(club_id) as club:
        if not (member := membership_in(club, player_id)):
            return
        if member.player_id == club.owner_id:
            raise Refusal("not_allowed", _("Hand the club over before you leave it, or delete it."))
        part_from_races(member)
        member.delete()


def part_from_races(member: Member) -> None:
    """Takes a leaving member out of the club's cups that have not begun, and their nickname off the rest."""
    coming = Cup.objects.filter(schedule__club=member.club_id, phase=Cup.Phase.ENTRIES)
    CupEntry.objects.filter(cup__in=coming, player=member.player_id).delete()
    coming.revise()
    nicknames.show_in_clubs_races(member, is_shown=False)


def appoint_owner_if_none(club: Club) -> None:
    """Gives a club that has no owner to the account that has been in it longest."""
    if not club.owner_id:
        accounts = club.members.listed().filter(account_at("player")).order_by("joined_at", "pk")
        club.owner_id = accounts.values_list("player", flat=True).first()
        Club.objects.filter(pk=club.pk).update(owner=club.owner_id)
