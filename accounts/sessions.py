"""Who a session belongs to, for connections that outlive the request that opened them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User


@dataclass(frozen=True, slots=True)
class Identity:
    player_id: int
    name: str
    session_key: str = field(repr=False)
    password_hash: str = field(repr=False)


def identify(session_key: str) -> Identity | None:
    if not session_key.isalnum():
        return None
    request = HttpRequest()
    request.session = SessionStore(session_key)
    user = auth.get_user(request)
    return Identity(user.pk, user.username, session_key, user.password) if isinstance(user, User) else None


def lapsed(identities: Collection[Identity]) -> set[Identity]:
    """Those whose session has ended, or whose account is gone, suspended, renamed or has a new password."""
    sessions = Session.objects.filter(
        pk__in={identity.session_key for identity in identities}, expire_date__gt=timezone.now()
    )
    users = User.objects.filter(pk__in={identity.player_id for identity in identities}, is_active=True)
    live_keys = set(sessions.values_list("pk", flat=True))
    accounts = set(users.values_list("pk", "username", "password"))
    return {
        identity
        for identity in identities
        if identity.session_key not in live_keys
        or (identity.player_id, identity.name, identity.password_hash) not in accounts
    }
