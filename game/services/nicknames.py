"""Decides what a player is called in a room, a cup or a club.

Each shows its nickname for the player, or else the account's name. The nickname is the first of these:

1. In a club's room or cup, the member's nickname in the club.
2. For an account, none.
3. The one that the guest has just typed, or else the one that they already have there.
4. The one that they last chose anywhere, if it is free.
5. A made-up one, such as "Guest 2".
"""

import re
from collections.abc import Callable, Iterable
from itertools import count

from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from accounts.decency import check_decent
from accounts.models import User
from accounts.names import MAX_LENGTH, clean_name, name_key
from game.models import Cup, CupEntry, Member, Room, Seat
from game.refusal import Refusal

# What a racer is called once they have been erased. `formats.shown_name` translates it.
NAMELESS = "Guest"
SECOND = " (2)"


def clean(typed: str, held: str = "") -> str:
    """Tidies and checks a nickname. `held` is the current one, which is exempt from the word list."""
    try:
        name = clean_name(typed)
        if name != held:
            check_decent(name)
    except ValidationError as error:
        raise Refusal("bad_name", lazy(_first_message, str)(error)) from None
    if _is_an_accounts(name):
        message = _("That name is an account's, or looks just like one. Sign in, or pick another.")
        raise Refusal("bad_name", message)
    if name != held and re.fullmatch(r"guest \d+", name.lower()):
        raise Refusal("bad_name", _("The site gives that name to guests who have none. Pick another."))
    return name


def _first_message(error: ValidationError) -> str:
    return error.messages[0]


def _is_an_accounts(name: str) -> bool:
    return User.objects.named(name).exists()


def made_up(stem: str, first: int, is_taken: Callable[[str], bool] = lambda _: False) -> str:
    """Returns a name such as "Guest 2", with the lowest number from `first` that nobody has."""
    names = (f"{stem} {number}" for number in count(first))
    return next(name for name in names if not is_taken(name) and not _is_an_accounts(name))


def _remember(player: User, name: str) -> None:
    if player.nickname != name:
        player.nickname = name
        User.objects.filter(pk=player.pk).update(nickname=name)


def _choose(
    player: User,
    typed: str,
    held: str,
    member: Member | None,
    is_taken: Callable[[str], bool],
    if_taken: Refusal,
) -> str | None:
    """Returns the player's nickname for a race, or None if one must be made up."""
    if member:
        if held and typed and typed != member.nickname:
            raise Refusal("bad_name", _("In a club's races, you go by your name in the club."))
        return member.nickname
    if not player.is_guest:
        return ""
    if typed:
        name = clean(typed, held)
        if name != held and is_taken(name):
            raise if_taken
        _remember(player, name)
        return name
    if held:
        return held
    if player.nickname and not is_taken(player.nickname) and not _is_an_accounts(player.nickname):
        return player.nickname
    return None


def name_seat(seat: Seat, typed: str, seats: Iterable[Seat], is_in_use: Callable[[Seat], bool]) -> None:
    """Sets the seat's nickname, without saving. Any of the room's `seats` that is not in use gives way."""
    holders = {name_key(other.nickname): other for other in seats if other.nickname and other != seat}

    def is_held(name: str) -> bool:
        return name_key(name) in holders

    def is_taken(name: str) -> bool:
        return is_held(name) and is_in_use(holders[name_key(name)])

    member = Member.objects.listed().filter(club__room=seat.room_id, player=seat.player_id).first()
    if_taken = Refusal("bad_name", _("Someone in this room has that name, or one just like it."))
    name = _choose(seat.player, typed, seat.nickname, member, is_taken, if_taken)
    seat.nickname = made_up("Guest", 1, is_held) if name is None else name
    if holder := holders.get(name_key(seat.nickname)):
        Seat.objects.filter(pk=holder.pk).update(nickname=made_up("Guest", 1, is_held))


def name_entry(entry: CupEntry, cup: Cup, typed: str, member: Member | None) -> None:
    """Sets the entry's nickname, without saving. `member` is the entrant's membership, in a club's cup."""

    def is_taken(name: str) -> bool:
        # The second condition lets the database use the index of chosen nicknames.
        chosen = CupEntry.objects.filter(nickname_key=name_key(name)).exclude(nickname_key="")
        # The cup may have been stored, by its first entrant, since this copy of it was made.
        return chosen.filter(cup__slug=cup.slug).exclude(pk=entry.pk).exists()

    name = _choose(entry.player, typed, entry.nickname, member, is_taken, taken_in_cup())
    entry.nickname = _in_place_of_a_name(entry.player) if name is None else name
    # A key keeps chosen names apart. A club does that for its members, and a made-up name holds an id.
    entry.nickname_key = name_key(name) if name and not member else ""


def taken_in_cup() -> Refusal:
    return Refusal("bad_name", _("Someone in this cup has that name, or one just like it."))


def _in_place_of_a_name(player: User) -> str:
    return f"Guest {player.pk}" if player.is_guest else ""


def name_member(member: Member, typed: str) -> None:
    """Sets the member's nickname, without saving. A newcomer chooses their own, and later the owner does."""
    if not typed.strip():
        raise Refusal("bad_name", _("Type a nickname, so that the others know who you are."))
    name = clean(typed, member.nickname)
    if is_taken_in_club(member, name):
        if member.pk:
            raise Refusal("bad_name", _("Someone in this club has that name, or one just like it."))
        message = _(
            "Someone in this club has that name, or one just like it. "
            "If that is you, ask the club's owner for a return code."
        )
        raise Refusal("bad_name", message)
    member.nickname, member.nickname_key = name, name_key(name)
    if not member.pk:
        _remember(member.player, name)


def is_taken_in_club(member: Member, name: str) -> bool:
    others = Member.objects.filter(club=member.club_id, is_removed=False).exclude(pk=member.pk)
    return others.filter(nickname_key=name_key(name)).exists()


def avoid_clash(member: Member) -> None:
    """Adds " (2)" to an account's name in the club if another member has that name.

    No chosen name can contain a bracket.
    """
    name = member.player.username
    if name and not member.nickname and is_taken_in_club(member, name):
        member.nickname = f"{name[: MAX_LENGTH - len(SECOND)]}{SECOND}"
        member.save(update_fields=["nickname"])


def show_in_clubs_races(member: Member, *, is_shown: bool = True) -> None:
    """Gives the member's nickname to their places in the club's room and cups.

    Someone who is no longer a member keeps those places, but not the nickname.
    """
    name = member.nickname if is_shown else _in_place_of_a_name(member.player)
    _rename(member.player_id, member.club.rooms, Cup.objects.filter(schedule__club=member.club), name)


def show_entry(entry: CupEntry) -> None:
    """Gives a saved entry's nickname to its seat, and has every process read both again."""
    Seat.objects.filter(room__cup=entry.cup_id, player=entry.player_id).update(nickname=entry.nickname)
    Cup.objects.filter(pk=entry.cup_id).revise()
    entry.cup.heats.filter(seats__player=entry.player_id).revise()


def _rename(player_id: int, rooms: Iterable[Room], cups: Iterable[Cup], name: str) -> None:
    entries = CupEntry.objects.filter(cup__in=cups, player=player_id).exclude(nickname=name)
    seats = Seat.objects.filter(room__in=rooms, player=player_id).exclude(nickname=name)
    Cup.objects.filter(pk__in=entries.values("cup")).revise()
    Room.objects.filter(pk__in=seats.values("room")).revise()
    entries.update(nickname=name, nickname_key="")
    seats.update(nickname=name)


def show_account(account: User) -> None:
    """Puts the account's name in the place of the nicknames that it had as a guest, except in its clubs."""
    rooms, cups = Room.objects.all(), Cup.objects.all()
    for member in account.memberships.filter(is_removed=False).select_related("club"):
        avoid_clash(member)
        show_in_clubs_races(member)
        rooms = rooms.exclude(pk__in=member.club.rooms)
        cups = cups.exclude(schedule__club=member.club)
    _rename(account.pk, rooms.filter(seats__player=account), cups.filter(entries__player=account), "")
    _remember(account, "")


def source_of(place: Member | CupEntry) -> Member | CupEntry | User:
    """Returns what holds the name that this member or entrant is shown under."""
    if not place.nickname:
        return place.player
    if isinstance(place, CupEntry):
        members = Member.objects.filter(player=place.player_id, is_removed=False)
        return members.filter(club__cup_schedules__cups=place.cup_id).first() or place
    return place


def reset(place: Member | CupEntry) -> None:
    """Replaces a nickname with a made-up one. If the guest chose it, it is not offered to them again."""
    if name_key(place.player.nickname) == name_key(place.nickname):
        _remember(place.player, "")
    if isinstance(place, Member):
        name = made_up("Member", place.pk, lambda name: is_taken_in_club(place, name))
        place.nickname, place.nickname_key = name, name_key(name)
        place.save(update_fields=["nickname", "nickname_key"])
        show_in_clubs_races(place, is_shown=not place.is_removed)
    else:
        place.nickname, place.nickname_key = _in_place_of_a_name(place.player), ""
        place.save(update_fields=["nickname", "nickname_key"])
        show_entry(place)
