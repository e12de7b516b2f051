"""The guests who have played in a browser before, which a cookie of their own lists.

The cookie holds the secret of a guest who may come back. Of one who has signed out it holds only the digest,
which opens nothing, but still shows that they were removed from a club or a room.
"""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from accounts import guests
from accounts.codes import digest
from accounts.models import User

COOKIE = "earlier_racers"
MOST_KEPT = 40


def _entries(request: HttpRequest) -> list[str]:
    return list(filter(guests.is_secret, request.COOKIES.get(COOKIE, "").split(".")))[:MOST_KEPT]


def listed(request: HttpRequest) -> dict[str, User]:
    """Returns the guests who may come back, by their secrets."""
    secrets = {digest(entry): entry for entry in _entries(request) if entry != guests.secret_of(request)}
    found = User.objects.in_bulk(secrets, field_name="guest_key")
    return {secret: found[key] for key, secret in secrets.items() if key in found}


def everyone(request: HttpRequest) -> QuerySet[User]:
    """Returns every guest who is known to have played in this browser, its present one included."""
    entries = [guests.secret_of(request), *_entries(request)]
    return User.objects.filter(guest_key__in=[*entries, *map(digest, entries)])


def switch_to(secret: str, request: HttpRequest, response: HttpResponse, *, for_good: bool = False) -> None:
    """Has the browser play as another guest, or none. The one that it leaves is listed, unless `for_good`."""
    leaving = guests.secret_of(request)
    others = [entry for entry in _entries(request) if entry not in (leaving, secret)]
    if leaving and leaving != secret and guests.find(leaving):
        others.insert(0, digest(leaving) if for_good else leaving)
    # Those who can come back go first, so that they are the last to fall off the end.
    can_come_back = {leaving, *listed(request)}
    others.sort(key=lambda entry: entry not in can_come_back)
    guests.set_cookie(response, COOKIE, ".".join(list(dict.fromkeys(others))[:MOST_KEPT]))
    guests.hold_secret(request, secret)
    if secret and secret != leaving:
        request.session["came_by_link"] = True  # The games in this browser may be someone else's.
