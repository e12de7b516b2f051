"""Adds players to clubs, and lets them leave."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from accounts.models import User, account_at
from accounts.names import MAX_LENGTH, name_key
from game import formats
from game.models import Club, Cup, CupEntry, Member, Room, Seat, sql
from game.models.cup import NOT_OVER
from game.refusal import Refusal
from game.services.daily import dailies
from game.services.leaderboards import club_entries
from game.services.rooms.seats import clean_nickname

CAPACITY = 2_000
MOST_CLUBS = 20
SECOND = " (2)"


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
    if not (
        player_id and memberships_by_player([player_id])
    ):  # Most players are in no club, and this query is cheap.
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
        give_nickname(member, nickname)
    member.save()
    avoid_name_clash(member)
    appoint_owner_if_none(club)
    return member


def give_nickname(member: Member, wanted: str) -> None:
    """Checks the nickname and sets it on the member, without saving."""
    if not wanted.strip():
        raise Refusal("bad_name", _("Type a nickname, so that the others know who you are."))
    name = clean_nickname(wanted, member.nickname)
    others = member.club.members.filter(is_removed=False).exclude(pk=member.pk)
    if others.filter(nickname_key=name_key(name)).exists():
        if member.pk:
            raise Refusal("bad_name", _("Someone in this club has that name, or one just like it."))
        raise Refusal(
            "bad_name",
            _(
                "Someone in this club has that name, or one just like it. "
                "If that is you, ask the club's owner for a return code."
            ),
        )
    member.nickname, member.nickname_key = name, name_key(name)


def avoid_name_clash(member: Member) -> None:
    """Adds " (2)" to an account's name in the club if another member has that name.

    No chosen name can contain a bracket.
    """
    name = member.player.username
    if name and not member.nickname and member.club.members.filter(nickname_key=name_key(name)).exists():
        member.nickname = f"{name[: MAX_LENGTH - len(SECOND)]}{SECOND}"
        member.save(update_fields=["nickname"])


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
        show_name_in_races(member, is_shown=False)
        member.delete()


def show_name_in_races(member: Member, *, is_shown: bool = True) -> None:
    """Brings a guest's name in the club's room and cups in line with their membership.

    Someone who is no longer a member keeps their places there, under a made-up name.
    """
    name = member.nickname if is_shown else f"Guest {member.player_id}"
    cups = Cup.objects.filter(schedule__club=member.club_id)
    entries = CupEntry.objects.filter(cup__in=cups, player=member.player_id)
    if not is_shown:
        entries.filter(cup__phase=Cup.Phase.ENTRIES).delete()
    # The club keeps its members' names apart, so an entry needs no key of its own for that.
    entries.exclude(nickname="").update(nickname=name, nickname_key="")
    rooms = Room.objects.filter(Q(pk=member.club.room_id) | Q(cup__in=cups), seats__player=member.player_id)
    Seat.objects.filter(room__in=rooms, player=member.player_id).exclude(nickname="").update(nickname=name)
    cups.filter(phase__in=NOT_OVER).revise()
    rooms.revise()


def appoint_owner_if_none(club: Club) -> None:
    """Gives a club that has no owner to the account that has been in it longest."""
    if not club.owner_id:
        accounts = club.members.listed().filter(account_at("player")).order_by("joined_at", "pk")
        club.owner_id = accounts.values_list("player", flat=True).first()
        Club.objects.filter(pk=club.pk).update(owner=club.owner_id)
