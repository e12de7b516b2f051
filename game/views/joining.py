"""Who is asking for a place in a room or a club."""

from contextlib import AbstractContextManager, nullcontext

from django.http import HttpRequest

from accounts import guests
from accounts.models import User


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def give_secret(request: HttpRequest) -> str:
    """Sees that the browser holds a guest's secret. That alone stores nothing on the server."""
    return guests.secret_of(request) or guests.hold_secret(request, guests.new_secret())


def joining_player(request: HttpRequest) -> AbstractContextManager[User]:
    """Gives the player to a block that finds them a place. A visitor becomes a guest if it succeeds."""
    if player := guests.player_of(request):
        return nullcontext(player)
    return guests.enrolling(guests.hold_secret(request, give_secret(request)))
