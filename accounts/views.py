"""The account pages that allauth lacks, and some of its own made safer."""

import re
from typing import Any

from allauth.account import views as allauth
from allauth.account.forms import ReauthenticateForm
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters

from accounts.adapter import MailNotSent
from accounts.forms import NameForm, QuickSignupForm, SignupForm
from accounts.models import NAME_TAKEN, Invite, InviteQuerySet, User

ALREADY_SIGNED_IN = (
    "You are signed in already, so the invitation is unused. Sign out to make another account."
)


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def get_form_class(self) -> Any:
        return QuickSignupForm if self.request.GET.get("won") else SignupForm

    def is_open(self) -> bool:
        return settings.SIGNUP == "open" or self._invite().usable().exists()

    def get_authenticated_redirect_url(self) -> Any:
        if "invite" in self.request.GET:
            messages.info(self.request, ALREADY_SIGNED_IN)
        return super().get_authenticated_redirect_url()

    def closed(self) -> HttpResponse:
        return render(self.request, "account/signup_closed.html", status=403)

    def form_valid(self, form: Any) -> Any:
        # Only a form that would make an account counts, so that slips do not shut classmates out.
        if not ratelimit.consume(self.request, action="new_account"):
            return render(self.request, "429.html", status=429)
        if settings.SIGNUP != "open" and not self._invite().usable().update(uses=F("uses") + 1):
            return self.closed()
        try:
            response = super().form_valid(form)
        except IntegrityError:  # The name went while the password was being hashed.
            self._invite().update(uses=F("uses") - 1)
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        # The pages then add this browser's games of today to the account without asking.
        self.request.session["signed_up_here"] = True
        if not form.cleaned_data["remember"]:
            self.request.session.set_expiry(0)
        return response

    def _invite(self) -> InviteQuerySet:
        # Whatever a chat app has put around the key.
        key = re.search("[0-9a-f]{24}", self.request.GET.get("invite", "").lower())
        return (
            Invite.objects.filter(key=key[0])
            if key and settings.SIGNUP == "invite"
            else Invite.objects.none()
        )


@method_decorator(login_required, name="dispatch")
class ConfirmEmailView(allauth.ConfirmEmailView):  # type: ignore[misc]
    """Takes the account as well as the link, or whoever got a mistyped address's mail could claim it."""

    def get_object(self, queryset: Any = None) -> Any:
        confirmation = super().get_object(queryset)
        if confirmation.email_address.user_id != self.request.user.pk:
            raise Http404("That link is for another account.")
        return confirmation


class NewPasswordView(allauth.PasswordResetFromKeyView):  # type: ignore[misc]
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
    email = address.email if address else _player(request).email
    return render(request, "account/home.html", {"email": email, "confirmed": address and address.verified})


@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    # A form writes into its instance even when it refuses, and the header shows `request.user`.
    player = User.objects.get(pk=_player(request).pk)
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
            messages.success(request, "Your name is changed, on past boards too.")
            return redirect("account_home")
    return render(request, "account/name_change.html", {"form": form})


@login_required
@sensitive_post_parameters("password")
def delete_account(request: HttpRequest) -> HttpResponse:
    player = _player(request)
    form = ReauthenticateForm(request.POST if request.method == "POST" else None, user=player)
    if form.is_valid():
        player.delete()
        auth.logout(request)
        messages.success(request, "Your account is deleted, and your results have left the boards.")
        return redirect("/")
    return render(request, "account/delete.html", {"form": form})


def _player(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
