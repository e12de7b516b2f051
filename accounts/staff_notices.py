"""Leads a player whom staff have suspended, or whose name they have reset, to the page that says so."""

from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.models import User


def tell_of_staff_decisions(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A page that never asked who is here, such as the embed, is left alone.
        is_own_page = request.session.accessed and response.get("Content-Type", "").startswith("text/html")
        if request.method != "GET" or not is_own_page or response.status_code >= 500:
            return response
        if request.path.startswith("/accounts/"):
            return response
        return redirect(notice) if (notice := notice_for(request)) else response

    return middleware


def notice_for(request: HttpRequest) -> str | None:
    """Returns the URL of the page that this player must see first, if there is one."""
    if isinstance(request.user, User):
        return reverse("account_change_name") if request.user.must_rename else None
    if (player_id := request.session.get(SESSION_KEY)) and _is_suspended(player_id):
        request.session.flush()  # The notice is shown only once, since the computer may be shared.
        return reverse("account_inactive")
    return None


def _is_suspended(player_id: str) -> bool:
    return User.objects.filter(pk=player_id, is_active=False).exists()
