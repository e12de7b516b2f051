"""Creates clubs, and carries out their owners' actions."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager

import regex
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from accounts import codes
from accounts.decency import check_decent
from accounts.models import User
from accounts.names import tidy_name
from game.models import Club, Cup, Member
from game.models.club import LONGEST_NAME, RETURN_CODE_LENGTH
from game.models.daily import GRACE
from game.models.room import new_code, new_key
from game.refusal import Refusal
from game.services import nicknames
from game.services.clubs import members, upkeep

RETURN_CODE_LASTS = dt.timedelta(hours=1)
# Matches control characters, surrogates, direction marks, line breaks and piles of combining marks.
_UNFIT = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]|\p{M}{5}")


def clean_title(text: str, held: str = "") -> str:
    """Tidies and checks a club's name or a cup's title.

    `held` is the current one, which is exempt from the word list.
    """
    name = tidy_name(" ".join(text.split()))
    if not regex.search(r"[\p{L}\p{N}]", name):
        raise Refusal("bad_name", _("Give it a name, with at least one letter or digit."))
    if len(name) > LONGEST_NAME:
        message = ngettext_lazy(
            "That name can have at most %(count)s character.",
            "That name can have at most %(count)s characters.",
            LONGEST_NAME,
        )
        raise Refusal("bad_name", message, count=LONGEST_NAME)
    if _UNFIT.search(name):
        raise Refusal("bad_name", _("That name has an invisible character in it. Type it again."))
    try:
        if name != held:
            check_decent(name)
    except ValidationError as error:
        raise Refusal("bad_name", error.messages[0]) from None
    return name


def create(player_id: int, name: str) -> Club:
    """Makes a club. Safe to repeat: an owner's club of that name which nobody has joined is the same club."""
    name, now = clean_title(name), timezone.now()
    with transaction.atomic():
        owner = User.objects.select_for_update(no_key=True).get(pk=player_id)
        if same := owner.clubs.annotate(size=Count("members")).filter(name=name, size=1).first():
            return same
        # In the hour of grace, yesterday's games still count.
        club = Club.objects.create(
            name=name, owner_id=player_id, created_on=(now - GRACE).date(), active_at=now
        )
        members.enrol(club, owner)
    members.count_open_days(player_id)
    return club


def require_owner(club: Club, player_id: int | None) -> None:
    if not player_id or club.owner_id != player_id:
        raise Refusal("not_allowed", _("Only the club's owner can do that."))


@contextmanager
def _owning(club_id: int, player_id: int | None) -> Iterator[Club]:
    with members.editing(club_id) as club:
        require_owner(club, player_id)
        yield club
        if club.pk:
            club.save()


def rename(club_id: int, player_id: int | None, name: str) -> None:
    with _owning(club_id, player_id) as club:
        club.name = clean_title(name, club.name)


def set_closed(club_id: int, player_id: int | None, is_closed: bool) -> None:
    with _owning(club_id, player_id) as club:
        club.is_closed = is_closed


def replace_invite(club_id: int, player_id: int | None) -> None:
    with _owning(club_id, player_id) as club:
        club.invite_key, club.code = new_key(), new_code()


def replace_embed_key(club_id: int, player_id: int | None) -> None:
    with _owning(club_id, player_id) as club:
        club.embed_key = new_key()


def delete(club_id: int, player_id: int | None) -> None:
    with _owning(club_id, player_id) as club:
        if club.cup_schedules.filter(cups__phase__in=[Cup.Phase.ROUND, Cup.Phase.BREAK]).exists():
            raise Refusal("not_allowed", _("A cup of this club is being raced. Wait until it has ended."))
        upkeep.delete(club)


def rename_member(club_id: int, player_id: int | None, member_id: int, nickname: str) -> None:
    """Sets a member's nickname in this club only. An empty nickname restores an account's own name."""
    with _owning(club_id, player_id) as club:
        member = _member(club, member_id)
        if not member.player.is_guest and nickname.strip() in ("", member.player.username):
            member.nickname = member.nickname_key = ""
        else:
            nicknames.name_member(member, nickname)
        member.save()
        nicknames.avoid_clash(member)
        nicknames.show_in_clubs_races(member)


def remove_member(club_id: int, player_id: int | None, member_id: int) -> None:
    with _owning(club_id, player_id) as club:
        member = _member(club, member_id)
        if member.player_id == club.owner_id:
            raise Refusal("not_allowed", _("Hand the club over before you leave it, or delete it."))
        club.members.filter(pk=member_id).update(is_removed=True)
        members.part_from_races(member)


def let_back(club_id: int, player_id: int | None, member_id: int) -> None:
    """Undoes a removal, which restores the membership and its results."""
    with _owning(club_id, player_id) as club:
        if not (member := club.members.filter(pk=member_id, is_removed=True).first()):
            return
        present = club.members.filter(is_removed=False)
        if present.count() >= members.CAPACITY:
            raise members.club_full()
        if len(members.memberships_of(member.player_id)) >= members.MOST_CLUBS:
            raise Refusal("not_allowed", _("This person is in too many clubs. Ask them to leave one first."))
        if member.nickname_key and nicknames.is_taken_in_club(member, member.nickname):
            raise Refusal("bad_name", _("Another member has that name now. Rename them first."))
        club.members.filter(pk=member_id).update(is_removed=False)
        nicknames.show_in_clubs_races(member)
    members.count_open_days(member.player_id)


def hand_over(club_id: int, player_id: int | None, member_id: int) -> None:
    with _owning(club_id, player_id) as club:
        if (heir := _member(club, member_id).player).is_guest:
            raise Refusal("not_allowed", _("Only a member who has an account can own a club."))
        club.members.filter(player=player_id).update(is_ranked=True)
        club.owner = heir


def set_owner_ranked(club_id: int, player_id: int | None, is_ranked: bool) -> None:
    with _owning(club_id, player_id) as club:
        club.members.filter(player=player_id).update(is_ranked=is_ranked)


def make_return_code(club_id: int, player_id: int | None, member_id: int) -> str:
    with _owning(club_id, player_id) as club:
        if not _member(club, member_id).player.is_guest:
            raise Refusal(
                "not_allowed", _("That member has an account, so they sign in to get their place back.")
            )
        code = codes.new(RETURN_CODE_LENGTH)
        club.members.filter(pk=member_id).update(
            return_secret=codes.digest(code),
            return_by=timezone.now() + RETURN_CODE_LASTS,
            return_maker=player_id,
        )
    return codes.in_groups(code)


def _member(club: Club, member_id: int) -> Member:
    if not (member := club.members.listed().filter(pk=member_id).first()):
        raise Refusal("not_allowed", _("That member is no longer in the club."))
    return member
