"""Signing in through the operator's OpenID Connect provider, such as a school's."""

import logging
from collections.abc import Callable
from typing import Any

from allauth.socialaccount import views as allauth
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.providers.openid_connect import views as openid
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from requests import RequestException

from accounts import codes
from accounts.views.signing_up import SignupRules, may_sign_up

logger = logging.getLogger(__name__)


def start(request: HttpRequest, provider_id: str) -> HttpResponse:
    if request.method == "POST":
        request.session["invite"] = request.GET.get("invite", "")[: codes.LONGEST_TYPED]
        request.session["remember"] = bool(request.POST.get("remember"))
    response = _asking_provider(openid.login, request, provider_id)
    if not isinstance(response, HttpResponseRedirect) or response.url.startswith("/"):
        return response
    # The content security policy lets no form lead to another site, even by a redirect.
    page = render(request, "socialaccount/leaving.html", {"address": response.url})
    page["Refresh"] = f"0; url={response.url}"
    return page


def finish(request: HttpRequest, provider_id: str) -> HttpResponse:
    return _asking_provider(openid.callback, request, provider_id)


def refused(request: HttpRequest) -> HttpResponse:
    return render(request, "socialaccount/authentication_error.html", status=401)


def _asking_provider(
    view: Callable[..., HttpResponse], request: HttpRequest, provider_id: str
) -> HttpResponse:
    if not settings.ORGANISATION:
        raise Http404(_("This site has no organisation to sign in with."))
    try:
        return view(request, provider_id)
    except (RequestException, KeyError) as error:  # The URL did not answer, or is not a provider's.
        logger.error("Could not use PYRAMID_OIDC_URL: %r", error)
        return render(request, "socialaccount/authentication_error.html", {"is_down": True}, status=502)


class SignupView(SignupRules, allauth.SignupView):  # type: ignore[misc]
    def get_authenticated_redirect_url(self) -> str:
        return reverse("account_home")


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def populate_user(self, request: HttpRequest, sociallogin: Any, data: object) -> Any:
        """Keeps only who the provider says this is. No real name or email address is stored or compared."""
        account = sociallogin.account
        # Another provider, if the operator changes it, could use the same ids for other people.
        account.uid = codes.digest(f"{account.extra_data['id_token']['iss']} {account.uid}")
        account.extra_data, sociallogin.email_addresses = {}, []
        return sociallogin.user

    def is_open_for_signup(self, request: HttpRequest, sociallogin: Any) -> bool:
        return may_sign_up(request)

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: Any) -> str:
        return reverse("account_home")

    def on_authentication_error(self, request: HttpRequest, provider: Any, **details: Any) -> None:
        if error := details.get("exception"):
            logger.error("The provider at PYRAMID_OIDC_URL refused a sign-in: %r", error)
