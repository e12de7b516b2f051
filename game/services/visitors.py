"""Who is asking: an account, a browser that holds a guest's cookie, both or neither."""

import hashlib
import re
from dataclasses import dataclass
from typing import Self

from django.db.models import Q

from game.models import Member, Seat
from game.models.club import MemberQuerySet

GUEST_COOKIE = "racer"


def is_secret(text: str) -> bool:
    """Says whether the site could have made it. Nothing else may be put in a cookie or a link."""
    return bool(re.fullmatch(r"[A-Za-z0-9_-]{1,100}", text))


@dataclass(frozen=True, slots=True)
class Visitor:
    player_id: int | None = None
    guest_key: str = ""

    @classmethod
    def of(cls, player_id: int | None, cookie: str) -> Self:
        # Only a digest is stored, so that a copy of the database takes nobody's seat.
        return cls(player_id, cookie and hashlib.sha256(cookie.encode(errors="replace")).hexdigest())

    def holds(self, seat: Seat) -> bool:
        return seat.player_id == self.player_id if seat.player_id else seat.guest_key == self.guest_key

    def memberships(self) -> MemberQuerySet:
        """Removed ones too. A guest's have passed to whoever signed in there."""
        if not (self.player_id or self.guest_key):
            return Member.objects.none()
        return Member.objects.filter(
            Q(player=self.player_id) if self.player_id else Q(guest_key=self.guest_key)
        )
