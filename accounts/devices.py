"""An account's signed-in devices. Each is a row of allauth's table, which names its session by `row_key`."""

from typing import Any

from allauth.core import context
from allauth.usersessions.models import UserSession
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.session_store import row_key

NO_ADDRESS = "::"  # allauth's table requires an IP address, and this site stores none.


def add(request: HttpRequest, user: User, **_: Any) -> None:
    """Lists the device that has just signed in. It is a signal receiver."""
    if not request.session.session_key:
        request.session.save()
    agent = request.headers.get("User-Agent", "")[: UserSession._meta.get_field("user_agent").max_length]
    UserSession.objects.update_or_create(
        session_key=_row_key_of(request), defaults={"user": user, "ip": NO_ADDRESS, "user_agent": agent}
    )


def of(player: User, request: HttpRequest) -> QuerySet[UserSession]:
    """Returns the devices that are still signed in. `is_here` marks the one that made the request."""
    live = Session.objects.filter(pk=OuterRef("session_key"), expire_date__gt=timezone.now())
    devices = UserSession.objects.filter(Exists(live), user=player).order_by("pk")
    found: QuerySet[UserSession] = devices.annotate(is_here=Q(session_key=_row_key_of(request)))
    return found


def sign_others_out(player: User, request: HttpRequest | None) -> None:
    others = UserSession.objects.filter(user=player).exclude(session_key=_row_key_of(request))
    Session.objects.filter(pk__in=others.values("session_key")).delete()
    others.delete()


def sign_out_after_new_password(instance: User, created: bool, **_: Any) -> None:
    """Takes off the list the devices that a new password signs out. It is a signal receiver."""
    if instance.has_new_password and not created:
        sign_others_out(instance, context.request)


def _row_key_of(request: HttpRequest | None) -> str:
    return row_key(request.session.session_key or "") if request else ""
