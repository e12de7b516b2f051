"""The readers of an embedded club, whom a frame knows by a secret and not by a cookie."""

from accounts import guests
from accounts.codes import digest
from accounts.names import name_key
from game.models import Club, Member
from game.services.clubs import members


def find(club: Club, secret: str) -> Member | None:
    """Returns the member whom this secret names.

    Once its guest has become an account, the secret opens nothing but this membership.
    """
    guest = guests.find(secret)
    if guest and (member := members.membership_in(club, guest.pk)):
        if member.reader_key != guest.guest_key:
            club.members.filter(pk=member.pk).update(reader_key=digest(secret))
        return member
    return club.members.listed().filter(reader_key=digest(secret)).select_related("player").first()


def join(club: Club, secret: str, nickname: str) -> None:
    # A removed reader may have signed up since, and then no guest has their secret.
    removed = club.members.filter(reader_key=digest(secret), is_removed=True).first()
    if removed and (obstacle := members.obstacle_for(club, removed.player_id)):
        raise obstacle
    with guests.enrolling(secret) as guest:
        members.join(club.pk, guest, nickname, by_embed=True)


def other_person(club: Club, secret: str, nickname: str) -> str | None:
    """Returns the name of the guest who has this secret, if this nickname shows that someone else is here.

    That name is empty for a guest who is no longer in any club. A removed member stays who they are.
    """
    guest = guests.find(secret)
    if not guest or guest.memberships.filter(club=club).exists():
        return None
    name = guest.nickname if guest.memberships.exists() else ""
    return None if name and name_key(name) == name_key(nickname.strip()) else name
