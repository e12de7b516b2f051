"""The account's own page, and changing or deleting the account."""

from typing import Any

from allauth.account import views as allauth
from allauth.account.decorators import reauthentication_required
from allauth.account.forms import ReauthenticateForm
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import devices, repeats, ways_in
from accounts.adapter import MailNotSent
from accounts.forms import NameForm
from accounts.models import NAME_TAKEN, User


@method_decorator(login_required, name="dispatch")
class ConfirmEmailView(allauth.ConfirmEmailView):  # type: ignore[misc]
    """Confirms an email address for its signed-in owner only, so mistyped mail gives a stranger nothing."""

    def get_object(self, queryset: Any = None) -> Any:
        confirmation = super().get_object(queryset)
        if confirmation.email_address.user_id != self.request.user.pk:
            raise Http404(_("That link is for another account."))
        return confirmation

    def post(self, *args: Any, **kwargs: Any) -> Any:
        if repeats.recall(self.request) is not None:
            return redirect("account_home")
        response = super().post(*args, **kwargs)
        repeats.remember(self.request)
        return response


class PasswordChangeView(allauth.PasswordChangeView):  # type: ignore[misc]
    def form_invalid(self, form: Any) -> Any:
        # In a repeat, the current password is no longer the one that was typed.
        return redirect("account_home") if repeats.recall(self.request) else super().form_invalid(form)


class NewPasswordView(allauth.PasswordResetFromKeyView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if repeats.recall(request):
            return redirect("account_reset_password_from_key_done")
        response = super().dispatch(request, *args, **kwargs)
        # The session now holds the link's key, which the next person at this browser must not find.
        if request.session.modified and not request.user.is_authenticated:
            request.session.set_expiry(0)
        return response

    def form_valid(self, form: Any) -> Any:
        # allauth lifts the lock on the account's addresses, but not on its name.
        ratelimit.clear(self.request, action="login_failed", key=str(self.reset_user).lower())
        return super().form_valid(form)


class PasswordResetView(allauth.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except MailNotSent as reason:
            form.add_error(None, str(reason))
            return self.form_invalid(form)


@login_required
def home(request: HttpRequest) -> HttpResponse:
    address = EmailAddress.objects.filter(user=request.user).order_by("-verified").first()
    player = signed_in(request)
    context = {
        "email": address.email if address else player.email,
        "confirmed": address and address.verified,
        "passkeys": ways_in.passkeys_of(player),
        "has_organisation": ways_in.working_organisations_of(player).exists(),
        "has_spare_way": ways_in.count(player) > 1,
        "devices": devices.of(player, request),
    }
    return render(request, "account/home.html", context)


@require_POST
@reauthentication_required
def remove_way_in(request: HttpRequest, passkey: int | None = None) -> HttpResponse:
    """Removes that passkey, or else the organisation's sign-in."""
    player = signed_in(request)
    if passkey is None:
        ways = ways_in.organisations_of(player)
    else:
        ways = ways_in.passkeys_of(player).filter(pk=passkey)
    if ways_in.remove(player, ways):
        messages.success(request, _("That way to sign in is removed."))
    else:
        messages.error(request, _("That is your only way to sign in. Set a password or add a passkey first."))
    return redirect("account_home")


@require_POST
@login_required
def sign_others_out(request: HttpRequest) -> HttpResponse:
    devices.sign_others_out(signed_in(request), request)
    messages.success(request, _("Your other devices are signed out."))
    return redirect("account_home")


@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    # A form writes into its instance even when it refuses, and the header shows `request.user`.
    player = User.objects.get(pk=signed_in(request).pk)
    form = NameForm(request.POST if request.method == "POST" else None, instance=player)
    if form.is_valid():
        if not ratelimit.consume(request, action="change_name"):
            return render(request, "429.html", status=429)
        try:
            with transaction.atomic():
                player.must_rename = False
                player.save(update_fields=["username", "must_rename"])
        except IntegrityError:
            form.add_error("username", NAME_TAKEN)
        else:
            messages.success(request, _("Your name is changed, on past leaderboards too."))
            return redirect("account_home")
    return render(request, "account/name_change.html", {"form": form})


@login_required
@reauthentication_required(enabled=lambda request: not request.user.has_usable_password())
@sensitive_post_parameters("password")
def delete_account(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    # A tab that was opened for one account may be pressed after another has signed in.
    is_asked = request.method == "POST" and request.POST.get("player", str(player.pk)) == str(player.pk)
    form = ReauthenticateForm(request.POST if is_asked else None, user=player)
    if is_asked and (not player.has_usable_password() or form.is_valid()):
        player.delete()
        auth.logout(request)
        messages.success(request, _("Your account is deleted, and your results are off the leaderboards."))
        return redirect("/")
    return render(request, "account/delete.html", {"form": form})


def signed_in(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
