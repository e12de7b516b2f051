"""Finds the player who is joining a room, a club or a cup, and makes a visitor a guest."""

from contextlib import AbstractContextManager, nullcontext

from django.http import HttpRequest

from accounts import guests
from accounts.codes import digest
from accounts.models import User

PRESS_LENGTH = 32


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def give_secret(request: HttpRequest) -> str:
    """Returns the browser's guest secret, and gives it one if need be. Nothing is stored on the server."""
    if secret := guests.secret_of(request):
        return secret
    # static/js/presses.js sends this, so that two presses which both come with no cookie make one guest.
    press = request.POST.get("press", "")
    is_random = len(press) >= PRESS_LENGTH
    return guests.hold_secret(request, digest(press)[:32] if is_random else guests.new_secret())


def joining_player(request: HttpRequest) -> AbstractContextManager[User]:
    """Returns a context manager that yields the player. A visitor becomes a guest if the block succeeds."""
    if player := guests.player_of(request):
        return nullcontext(player)
    return guests.enrolling(guests.hold_secret(request, give_secret(request)))
