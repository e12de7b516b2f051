"""Leads a player whom staff have suspended, or whose name they have reset, to the page that says so."""

from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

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
        if isinstance(request.user, User):
            if request.user.must_rename:
                return redirect("account_change_name")
        elif (player_id := request.session.get(SESSION_KEY)) and _is_suspended(player_id):
            request.session.flush()  # It is said once, since the computer may be shared.
            return redirect("account_inactive")
        return response

    return middleware


def _is_suspended(player_id: str) -> bool:
    return User.objects.filter(pk=player_id, is_active=False).exists()
