"""Making an account, with a password or a passkey."""

import re
from typing import Any

from allauth.account import views as allauth
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.generic import FormView

from accounts.forms import PasskeySignupForm, QuickSignupForm, SignupForm
from accounts.models import NAME_TAKEN, Invite, InviteQuerySet

ALREADY_SIGNED_IN = _(
    "You are signed in already, so the invitation is unused. Sign out to make another account."
)


def invite_of(request: HttpRequest) -> InviteQuerySet:
    """Finds the invitation in the URL, or the one that was there before an organisation's sign-in."""
    # A chat app may have put anything around the key.
    key = re.search("[0-9a-f]{24}", (request.GET.get("invite") or request.session.get("invite", "")).lower())
    return Invite.objects.filter(key=key[0]) if key and settings.SIGNUP == "invite" else Invite.objects.none()


def may_sign_up(request: HttpRequest) -> bool:
    return settings.SIGNUP == "open" or invite_of(request).usable().exists()


class SignupRules(FormView):  # type: ignore[type-arg]
    """Checks the invitation, the rate limit and the name alike for every kind of sign-up."""

    def is_open(self) -> bool:
        return may_sign_up(self.request)

    def closed(self) -> HttpResponse:
        return render(self.request, "account/signup_closed.html", status=403)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not (form := self.get_form()).is_valid():
            return self.form_invalid(form)
        # Only a form that would make an account counts, so that slips do not shut classmates out.
        if not ratelimit.consume(request, action="new_account"):
            return render(request, "429.html", status=429)
        invite = invite_of(request)
        if settings.SIGNUP != "open" and not invite.usable().update(uses=F("uses") + 1):
            return self.closed()
        try:
            response = self.form_valid(form)
        except IntegrityError:  # Someone took the name while the password was being hashed.
            invite.update(uses=F("uses") - 1)
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        # The pages then add this browser's games of today to the account without asking.
        request.session["signed_up_here"] = True
        return response


class SignupView(SignupRules, allauth.SignupView):  # type: ignore[misc]
    def get_form_class(self) -> Any:
        if self.request.POST.get("credential"):
            return PasskeySignupForm
        return QuickSignupForm if self.request.GET.get("won") else SignupForm

    def form_invalid(self, form: Any) -> HttpResponse:
        if isinstance(form, PasskeySignupForm):
            form.offer_a_password()
        return super().form_invalid(form)

    def get_authenticated_redirect_url(self) -> Any:
        if "invite" in self.request.GET:
            messages.info(self.request, ALREADY_SIGNED_IN)
        return super().get_authenticated_redirect_url()

    def get_success_url(self) -> str:
        return reverse("account_recovery_code", query={"next": self.get_next_url() or "/"})
