"""Who a session or a guest's secret belongs to, for connections that outlive the request that opened them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils import timezone

from accounts import guests
from accounts.models import User
from accounts.session_store import SessionStore, row_key


@dataclass(frozen=True, slots=True)
class Identity:
    player_id: int
    name: str | None  # None for a guest
    credential: str = field(repr=False)  # a password's hash, or a guest's key
    session_key: str = field(default="", repr=False)


def identify(session_key: str, guest_secret: str) -> Identity | None:
    """Returns the identity of the signed-in account, or else of the browser's guest, or else None."""
    if session_key.isalnum():
        request = HttpRequest()
        request.session = SessionStore(session_key)
        if isinstance(user := auth.get_user(request), User):
            return Identity(user.pk, user.username, user.password, session_key)
    guest = guests.find(guest_secret)
    return Identity(guest.pk, None, str(guest.guest_key)) if guest else None


def lapsed(identities: Collection[Identity]) -> set[Identity]:
    """Returns the identities that are no longer valid.

    Their session has ended, or their player is gone, suspended, renamed or has a new password.
    """
    cookies = {row_key(identity.session_key): identity.session_key for identity in identities}
    sessions = Session.objects.filter(pk__in=cookies, expire_date__gt=timezone.now())
    users = User.objects.filter(pk__in={identity.player_id for identity in identities}, is_active=True)
    live_keys = {"", *(cookies[key] for key in sessions.values_list("pk", flat=True))}
    accounts = set(users.values_list("pk", "username", Coalesce("guest_key", "password")))
    return {
        identity
        for identity in identities
        if identity.session_key not in live_keys
        or (identity.player_id, identity.name, identity.credential) not in accounts
    }
