"""Who may sign up. An invitation comes in a link, and stays with the browser until someone signs in there."""

import re

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest

from accounts.models import Invite, InviteQuerySet

KEPT = "invite"


class NoneLeft(Exception):
    """Raised when an invitation has ended since the form was checked."""


def may_sign_up(request: HttpRequest) -> bool:
    return settings.SIGNUP == "open" or _usable(request).exists()


def keep(request: HttpRequest) -> None:
    """Keeps the link's invitation, since its holder may go by way of the sign-in page or a provider."""
    if "invite" in request.GET and not request.user.is_authenticated and (invite := _usable(request).first()):
        request.session[KEPT] = invite.key
        request.session.set_expiry(0)


def spend(request: HttpRequest) -> None:
    """Counts a new account against its invitation. Call it in the transaction that makes the account."""
    if settings.SIGNUP != "open" and not _usable(request).update(uses=F("uses") + 1):
        raise NoneLeft


def _usable(request: HttpRequest) -> InviteQuerySet:
    if settings.SIGNUP != "invite":
        return Invite.objects.none()
    # A chat app may have put anything around the key.
    key = re.search("[0-9a-f]{24}", (request.GET.get("invite") or request.session.get(KEPT, "")).lower())
    return Invite.objects.filter(key=key[0]).usable() if key else Invite.objects.none()
