"""Finds a club by its invite key, its embed key or a member's own URL."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from game.models import Club, Member
from game.refusal import Refusal

Kind: TypeAlias = Literal["invite", "embed", "member"]


@dataclass(frozen=True)
class ClubLink:
    club: Club
    kind: Kind


def key_in(pasted: str) -> str:
    """Returns the key in a pasted link or message, ignoring whatever a chat app has put around it."""
    found = re.search(r"(?<![a-z0-9])([a-z0-9]{20}|member-[0-9]+)(?![a-z0-9])", pasted.lower())
    return found[1] if found else pasted


def find(key: str, player_id: int | None, *kinds: Kind) -> ClubLink:
    """Returns the club and the kind of key, or raises Refusal. `kinds` limits which keys are accepted."""
    link = _by_key(key, player_id)
    if not link or (kinds and link.kind not in kinds):
        raise Refusal(
            "no_such_club",
            _("There is no club at this address. Its links may have been replaced: ask for a new one."),
        )
    return link


def _by_key(key: str, player_id: int | None) -> ClubLink | None:
    if own := re.fullmatch(r"member-([0-9]{1,18})", key):
        member = Member.objects.filter(pk=int(own[1]), player=player_id, is_removed=False).first()
        return ClubLink(member.club, "member") if member else None
    if not re.fullmatch(r"[a-z0-9]{20}", key):
        return None
    club = Club.objects.filter(Q(invite_key=key) | Q(embed_key=key)).first()
    return ClubLink(club, "invite" if key == club.invite_key else "embed") if club else None
