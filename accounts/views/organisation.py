"""Signing in through the operator's OpenID Connect provider, such as a school's."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from allauth.account.internal.flows import reauthentication
from allauth.account.utils import get_next_redirect_url
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount import views as allauth
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.internal.flows import signup
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.openid_connect import views as openid
from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from jwt import InvalidIssuerError
from requests import RequestException

from accounts import codes, invitations
from accounts.adapter import FRESH_SECONDS
from accounts.views.signing_up import SignupRules

logger = logging.getLogger(__name__)

# Whoever is at the browser can finish a first sign-in, so it waits only as long as choosing a name may take.
PENDING_SECONDS = 300


def start(request: HttpRequest, provider_id: str) -> HttpResponse:
    return _asking_provider(request, partial(_leave, request, provider_id))


def finish(request: HttpRequest, provider_id: str) -> HttpResponse:
    return _asking_provider(request, partial(openid.callback, request, provider_id))


def refused(request: HttpRequest, cause: str = "", status: int = 401) -> HttpResponse:
    return render(request, "socialaccount/authentication_error.html", {"cause": cause}, status=status)


def _leave(request: HttpRequest, provider_id: str) -> HttpResponse:
    if request.method != "POST":
        return render(request, "socialaccount/login.html")
    process = "connect" if request.GET.get("process") == "connect" else "login"
    if process == "connect":
        reauthentication.raise_if_reauthentication_required(request, app="allauth.socialaccount")
    request.session["remember"] = bool(request.POST.get("remember"))
    provider = get_adapter().get_provider(request, provider_id)
    # allauth's own view would let a link's query replace the scope and the prompt.
    response = provider.redirect(
        request, process, get_next_redirect_url(request), data={"player": request.user.pk}
    )
    # The content security policy lets no form lead to another site, even by a redirect.
    page = render(request, "socialaccount/leaving.html", {"address": response.url})
    page["Refresh"] = f"0; url={response.url}"
    return page


def _asking_provider(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    if not settings.ORGANISATION:
        raise Http404(_("This site has no organisation to sign in with."))
    try:
        return view()
    except (RequestException, KeyError) as error:  # The URL did not answer, or is not a provider's.
        logger.error("Could not use PYRAMID_OIDC_URL: %r", error)
        return refused(request, "down", status=502)


class SignupView(SignupRules, allauth.SignupView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        pending = signup.get_pending_signup(request)
        if pending and time.time() - pending.state.get("returned_at", 0) >= PENDING_SECONDS:
            signup.clear_pending_signup(request)
            messages.info(request, _("That sign-in has expired. Please sign in again."))
        return super().dispatch(request, *args, **kwargs)

    def get_authenticated_redirect_url(self) -> str:
        return reverse("account_home")


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def populate_user(self, request: HttpRequest, sociallogin: Any, data: object) -> Any:
        """Keeps only who the provider says this is, and since when. No real name or address is stored."""
        account, claims = sociallogin.account, sociallogin.account.extra_data["id_token"]
        account.uid = _identity(claims["iss"], claims["sub"])
        account.extra_data, sociallogin.email_addresses = {"provider": settings.ORGANISATION_URL}, []
        if settings.EARLIER_ISSUER and not SocialAccount.objects.filter(uid=account.uid).exists():
            earlier = SocialAccount.objects.filter(uid=_identity(settings.EARLIER_ISSUER, claims["sub"]))
            earlier.update(uid=account.uid)
        sociallogin.state["auth_time"] = claims.get("auth_time")
        return sociallogin.user

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        # allauth puts all of this in the session while a first sign-in waits for its name.
        state, sociallogin.token = sociallogin.state, None
        for token in ("id_token", "pkce_code_verifier"):
            state.pop(token, None)
        state["returned_at"] = time.time()
        started_by = (state["data"] or {}).get("player")
        if state["process"] == "connect":
            return
        if started_by or request.user.is_authenticated:
            raise ImmediateHttpResponse(_confirm(request, sociallogin))
        if sociallogin.is_existing:
            request.session["provider_auth_time"] = _auth_time(sociallogin)
        else:
            request.session.set_expiry(0)

    def is_open_for_signup(self, request: HttpRequest, sociallogin: Any) -> bool:
        return invitations.may_sign_up(request)

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: Any) -> str:
        return reverse("account_home")

    def on_authentication_error(self, request: HttpRequest, provider: Any, **details: Any) -> None:
        if error := details.get("exception"):
            cure = _cure_for(error)
            logger.error("The provider at PYRAMID_OIDC_URL refused a sign-in: %r. %s", error, cure)
            raise ImmediateHttpResponse(refused(request, "set_up" if cure else ""))
        # Back, after signing in, returns to an answer that has been used.
        is_used = "state" not in details["extra_context"]
        if is_used and request.user.is_authenticated:
            raise ImmediateHttpResponse(HttpResponseRedirect("/"))
        if is_used and signup.get_pending_signup(request):
            raise ImmediateHttpResponse(redirect("socialaccount_signup"))


def _identity(issuer: str, subject: str) -> str:
    # Another provider, if the operator changes it, could use the same ids for other people.
    return codes.digest(f"{issuer} {subject}")


def _auth_time(sociallogin: Any) -> float:
    """Returns when the person last proved who they are to the provider, or 0 if it does not say."""
    moment = sociallogin.state["auth_time"]
    return min(moment, time.time()) if isinstance(moment, int | float) else 0


def _confirm(request: HttpRequest, sociallogin: Any) -> HttpResponse:
    """Ends a visit to the provider by someone who is signed in. It never changes whose session this is."""
    if not request.user.is_authenticated:
        return refused(request)
    if sociallogin.user.pk != request.user.pk:
        return refused(request, "someone_else", status=403)
    auth_time = _auth_time(sociallogin)
    if not auth_time:
        logger.warning("The provider at PYRAMID_OIDC_URL sends no auth_time. Turn that claim on there.")
    if time.time() - auth_time >= FRESH_SECONDS:
        return refused(request, "not_fresh", status=403)
    request.session["signed_in_at"] = auth_time
    # allauth reads from the query which page, or which waiting form, the player was on their way to.
    query = request.GET.copy()
    query["next"] = sociallogin.get_redirect_url(request) or reverse("account_home")
    request.GET = query  # type: ignore[assignment]
    response: HttpResponse = reauthentication.resume_request(request)
    return response


def _cure_for(error: Exception) -> str:
    """Returns what the operator must change, if the error shows that the settings are wrong."""
    if isinstance(error.__cause__, InvalidIssuerError):
        return (
            "Its tokens name another issuer than it publishes, as Microsoft's /common and /organizations do."
            " There, set PYRAMID_OIDC_URL to https://login.microsoftonline.com/<your tenant's id>/v2.0"
        )
    if "invalid_client" in str(error):
        return (
            "Check PYRAMID_OIDC_CLIENT_ID and PYRAMID_OIDC_SECRET. If they are right,"
            " set PYRAMID_OIDC_AUTH_METHOD to client_secret_basic or client_secret_post, as registered."
        )
    return ""
