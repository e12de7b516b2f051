"""Passkeys. allauth checks them, and static/js/passkeys.js asks the browser for them."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.utils import get_next_redirect_url
from allauth.core import ratelimit
from allauth.mfa.webauthn import views as allauth
from allauth.mfa.webauthn.internal import auth
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import guests, invitations, repeats, ways_in
from accounts.models import User
from accounts.templatetags.account_pages import device_name
from accounts.views.account import signed_in


@require_POST
def for_a_new_account(request: HttpRequest) -> JsonResponse:
    """Checks the name, and gives the browser what it needs to make the account's passkey."""
    if not invitations.may_sign_up(request):
        return JsonResponse({"message": _("This site is not taking new accounts.")}, status=403)
    if not ratelimit.consume(request, action="signup"):
        return JsonResponse(
            {"message": _("Too many people are signing up. Try again in a minute.")}, status=429
        )
    try:
        name = get_adapter().clean_username(request.POST.get("username", ""))
    except ValidationError as error:
        return JsonResponse({"message": error.messages[0]}, status=400)
    # A passkey holds its player's id. A guest keeps theirs, and for a visitor one is set aside.
    guest = guests.find(guests.secret_of(request))
    player_id = guest.pk if guest else _unused_id()
    options = auth.begin_registration(User(pk=player_id, username=name), passwordless=True)
    auth.set_state(auth.get_state() | {"owner": [player_id, bool(guest)]})
    return JsonResponse({"creation_options": options})


@transaction.atomic
def _unused_id() -> int:
    """Reserves a player id by creating and deleting a row. Neither database gives that id out again."""
    [player] = User.objects.bulk_create([User()])
    # `delete` would search every table that can name a player, and hold SQLite's write lock all the while.
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM accounts_user WHERE id = %s", [player.pk])
    return player.pk


class AddView(allauth.AddWebAuthnView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        # allauth asks for a second factor, which could not sign in by itself.
        context: dict[str, Any] = super().get_context_data(**kwargs)
        options = auth.begin_registration(self.request.user, passwordless=True)
        return context | {"js_data": {"creation_options": options}}

    @transaction.atomic
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        ways_in.lock(signed_in(request))
        if repeats.recall(request) is not None:
            return redirect(self.get_success_url())
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> Any:
        repeats.remember(self.request)
        form.cleaned_data["name"] = device_name(self.request.headers.get("User-Agent", ""))
        return super().form_valid(form)

    def get_success_url(self) -> str:
        return reverse("account_home")


class SignInView(allauth.LoginWebAuthnView):  # type: ignore[misc]
    """Signs in with a passkey, then redirects to the `next` URL, which allauth's own view forgets."""

    def form_valid(self, form: Any) -> Any:
        response = super().form_valid(form)
        onward = get_next_redirect_url(self.request)
        return HttpResponseRedirect(onward) if onward and self.request.user.is_authenticated else response

    def form_invalid(self, form: Any) -> HttpResponse:
        messages.error(
            self.request, _("That passkey does not open an account here. It may have been removed.")
        )
        return redirect(reverse("account_login", query={"next": get_next_redirect_url(self.request) or "/"}))
