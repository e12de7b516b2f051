"""Coming to and going from a club."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from accounts.names import name_key
from game.models import Club, Member, sql
from game.refusal import Refusal
from game.services import dailies
from game.services.leaderboards import club_entries
from game.services.rooms.seats import clean_nickname
from game.services.visitors import Visitor

CAPACITY = 2_000
MOST_CLUBS = 20


class Place(NamedTuple):
    club_id: int
    nickname: str


@contextmanager
def editing(club_id: int, *, is_activity: bool = True) -> Iterator[Club]:
    """Holds the club's row, and has its watchers told afterwards."""
    with transaction.atomic():
        Club.objects.filter(pk=club_id).revise(**{"active_at": timezone.now()} if is_activity else {})
        if not (club := Club.objects.filter(pk=club_id).first()):
            raise Refusal("no_such_club", "This club has been deleted.")
        yield club


def place_in(club: Club, visitor: Visitor) -> Member | None:
    return visitor.memberships().filter(club=club, is_removed=False).select_related("player").first()


def places_of(visitor: Visitor) -> list[Member]:
    if not places_by_visitor([visitor]):  # Most are in no club, and this way of asking is cheap.
        return []
    return list(visitor.memberships().filter(is_removed=False).select_related("club").order_by("pk"))


def places_by_visitor(visitors: Collection[Visitor]) -> dict[Visitor, list[Place]]:
    """For a whole field of racers at once. Each is an account or a guest, never both."""
    found: dict[Visitor, list[Place]] = {}
    for column, values in (
        ("player_id", [each.player_id for each in visitors if each.player_id]),
        ("guest_key", [each.guest_key for each in visitors if each.guest_key]),
    ):
        places = "SELECT player_id, guest_key, club_id, nickname FROM game_member WHERE NOT is_removed"
        rows = sql.select(f"{places} AND {column} IN {sql.marks(values)}", *values) if values else []
        for player_id, guest_key, *place in rows:
            found.setdefault(Visitor(player_id, guest_key), []).append(Place(*place))
    return found


def obstacle_for(club: Club, visitor: Visitor) -> Refusal | None:
    """Why someone who is not a member cannot become one."""
    if visitor.memberships().filter(club=club, is_removed=True).exists():
        return Refusal("removed", "The owner has removed you from this club.")
    if club.is_closed:
        return Refusal("club_closed", "This club is closed to newcomers.")
    if club.members.filter(is_removed=False).count() >= CAPACITY:
        return Refusal("club_full", f"This club is full: it has {CAPACITY:,} members.")
    if visitor.memberships().filter(is_removed=False).count() >= MOST_CLUBS:
        return Refusal("not_allowed", f"You can be in {MOST_CLUBS} clubs at most. Leave one first.")
    return None


def join(club_id: int, visitor: Visitor, nickname: str = "") -> Member:
    """Safe to repeat. What they have played today counts at once."""
    with editing(club_id) as club:
        member = place_in(club, visitor) or enrol(club, visitor, nickname)
    count_open_days(visitor)
    return member


def enrol(club: Club, visitor: Visitor, nickname: str = "") -> Member:
    """The caller is `editing` the club."""
    if obstacle := obstacle_for(club, visitor):
        raise obstacle
    now = timezone.now()
    member = Member(club=club, player_id=visitor.player_id, joined_at=now, seen_at=now)
    if not visitor.player_id:
        member.guest_key = visitor.guest_key
        give_nickname(member, nickname)
    member.save()
    settle_owner(club)
    return member


def give_nickname(member: Member, wanted: str) -> None:
    """Saves nothing."""
    if not wanted.strip():
        raise Refusal("bad_name", "Type a nickname, so that the others know who you are.")
    name = clean_nickname(wanted, member.nickname)
    if (
        member.club.members.filter(nickname_key=name_key(name), is_removed=False)
        .exclude(pk=member.pk)
        .exists()
    ):
        raise Refusal("bad_name", "Someone in this club has that name, or one just like it.")
    member.nickname, member.nickname_key = name, name_key(name)


def count_open_days(visitor: Visitor) -> None:
    """Outside `editing`, because days are locked before clubs."""
    people = ([visitor.player_id], []) if visitor.player_id else ([], [visitor.guest_key])
    for daily in dailies.still_open():
        club_entries.refresh(daily.date, *people)


def leave(club_id: int, visitor: Visitor) -> None:
    with editing(club_id) as club:
        if not (member := place_in(club, visitor)):
            return
        if member.player_id and member.player_id == club.owner_id:
            raise Refusal("not_allowed", "Hand the club over before you leave it, or delete it.")
        member.delete()


def settle_owner(club: Club) -> None:
    """A club with no owner passes to the account that has been in it longest."""
    if not club.owner_id:
        accounts = club.members.listed().exclude(player=None).order_by("joined_at", "pk")
        club.owner_id = accounts.values_list("player", flat=True).first()
        Club.objects.filter(pk=club.pk).update(owner=club.owner_id)
