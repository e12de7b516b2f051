"""Making an account, with a password or a passkey."""

from typing import Any

from allauth.account import views as allauth
from allauth.account.utils import perform_login
from allauth.core import ratelimit
from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.generic import FormView

from accounts import invitations, repeats
from accounts.forms import PasskeySignupForm, QuickSignupForm, SignupForm
from accounts.models import NAME_TAKEN, User

ALREADY_SIGNED_IN = _(
    "You are signed in already, so the invitation is unused. Sign out to make another account."
)


class SignupRules(FormView):  # type: ignore[type-arg]
    """Checks the invitation, the rate limit and the name alike for every kind of sign-up."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        invitations.keep(request)
        return self._answer_repeat() or super().dispatch(request, *args, **kwargs)

    def is_open(self) -> bool:
        return invitations.may_sign_up(self.request)

    def closed(self) -> HttpResponse:
        return self._answer_repeat() or render(self.request, "account/signup_closed.html", status=403)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not (form := self.get_form()).is_valid():
            return self.form_invalid(form)
        # Only a form that would make an account counts, so that slips do not shut classmates out.
        if not ratelimit.consume(request, action="new_account"):
            return render(request, "429.html", status=429)
        try:
            response = self.form_valid(form)
        except invitations.NoneLeft:
            return self.closed()
        except IntegrityError:  # Someone took the name while the password was being hashed.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        return self._welcome(response)

    def form_invalid(self, form: Any) -> HttpResponse:
        return self._answer_repeat() or super().form_invalid(form)

    def get_success_url(self) -> str:
        return "/"

    def _answer_repeat(self) -> HttpResponse | None:
        """Signs in to the account that this same form has just made, if it has. It may have at any step."""
        player_id = repeats.recall(self.request)
        player = User.objects.filter(pk=player_id).first() if player_id else None
        if not player:
            return None
        return self._welcome(perform_login(self.request, player, redirect_url=self.get_success_url()))

    def _welcome(self, response: HttpResponse) -> HttpResponse:
        # The pages then add this browser's games of today to the account without asking.
        self.request.session["signed_up_here"] = True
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
