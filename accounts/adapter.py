"""Adapts allauth to this site's names, wording and mail."""

import logging
import time
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from allauth.mfa.adapter import DefaultMFAAdapter
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import guests, invitations, repeats, ways_in
from accounts.decency import check_decent
from accounts.links import mail_url
from accounts.models import NAME_TAKEN, User
from accounts.names import clean_name

logger = logging.getLogger(__name__)

# The header shows who is signed in, and only the adapter knows whether a mail went out.
UNSAID = {f"account/messages/{name}.txt" for name in ("logged_in", "logged_out", "email_confirmation_sent")}
# allauth's own translations have gaps, so each of its messages that a player can meet is marked here.
SAID = {
    "account/messages/cannot_delete_primary_email.txt": _(
        "You cannot remove your primary email address (%(email)s)."
    ),
    "account/messages/email_confirmation_failed.txt": _(
        "Unable to confirm %(email)s because it is already confirmed by a different account."
    ),
    "account/messages/email_confirmed.txt": _("You have confirmed %(email)s."),
    "account/messages/email_deleted.txt": _("Removed email address %(email)s."),
    "account/messages/password_changed.txt": _("Password successfully changed."),
    "account/messages/password_set.txt": _("Password successfully set."),
}

# For this long after signing in, a player is not asked to confirm who they are.
FRESH_SECONDS = 300


class PasskeyAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": _("That passkey did not work. Try again.")
    }

    def get_public_key_credential_rp_entity(self) -> dict[str, str]:
        return {**super().get_public_key_credential_rp_entity(), "name": settings.SITE_NAME}

    def get_public_key_credential_user_entity(self, user: User) -> dict[str, Any]:
        return {**super().get_public_key_credential_user_entity(user), "name": str(user)}


class MailNotSent(Exception):
    """Raised when an email cannot be sent. Its text is the reason, worded for the player."""


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That name and password do not match an account."),
        "email_password_mismatch": _("That email address and password do not match an account."),
        "too_many_login_attempts": _("Too many failed attempts. Try again in five minutes."),
        "duplicate_email": _("This email address is already associated with this account."),
        "enter_current_password": _("Please type your current password."),
        "incorrect_password": _("Incorrect password."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        check_decent(name := clean_name(username))
        if not shallow and User.objects.signing_in_as(name):
            raise ValidationError(NAME_TAKEN, code="username_taken")
        return name

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        """Saves a new account. A guest who signs up keeps their row, so that nothing has to move."""
        super().save_user(request, user, form, commit=False)
        with transaction.atomic():
            invitations.spend(request)
            guest = guests.find(guests.secret_of(request))
            # The update settles which of two sign-ups from one browser gets the row.
            if guest and User.objects.filter(pk=guest.pk, username=None).update(username=user.username):
                user.pk = guest.pk
                user.save()
            else:
                user.pk = getattr(form, "new_id", None)
                user.save(force_insert=True)
            repeats.remember(request, user.pk)
        guests.hold_secret(request, "")
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        """Signs the player in. The session ends with the browser unless they ask to be remembered."""
        # An organisation's sign-in leaves the site, so the "remember" choice is kept in the session.
        is_remembered = request.session.pop("remember", False) and "/organisation/" in request.path
        # A provider may have remembered the person for hours, and then this sign-in proves little.
        proven_at = request.session.pop("provider_auth_time", None)
        request.session.pop(invitations.KEPT, None)
        super().login(request, user)
        request.session.set_expiry(None if is_remembered or request.POST.get("remember") else 0)
        request.session["signed_in_at"] = time.time() if proven_at is None else proven_at

    def get_login_stages(self) -> list[str]:
        """Returns allauth's login stages without MFA, because a passkey is never a second step."""
        return [stage for stage in super().get_login_stages() if ".mfa." not in stage]

    def is_reauthentication_required(self, *, app: str, **kwargs: Any) -> bool:
        return bool(time.time() - self.request.session.get("signed_in_at", 0) >= FRESH_SECONDS)

    def get_reauthentication_methods(self, user: User) -> list[dict[str, Any]]:
        words = {"reauthenticate": _("Use your password"), "mfa_reauthenticate:webauthn": _("Use a passkey")}
        methods = [
            way | {"description": words[way["id"]]} for way in super().get_reauthentication_methods(user)
        ]
        if user.is_authenticated and ways_in.organisations_of(user).exists():
            address = reverse("openid_connect_login", args=["organisation"])
            name = settings.ORGANISATION_NAME
            label = _("Use %(organisation)s") % {"organisation": name} if name else _("Use your organisation")
            methods.append({"id": "organisation", "description": label, "url": address})
        return methods

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's key includes the Host header, so a guesser would get a new allowance for each port.
        return str(credentials.get("email", credentials.get("username", ""))).lower()

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # Such as `http://[`.
            return False

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        message_context: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        if message_template in SAID:
            kwargs["message"] = SAID[message_template] % (message_context or {})
        if message_template not in UNSAID:
            super().add_message(request, level, message_template, message_context, **kwargs)

    def set_password(self, user: User, password: str) -> None:
        if user.recovery_secret:
            messages.warning(self.request, _("Your old recovery code no longer works. Make a new one."))
        user.set_password(password)
        with transaction.atomic():
            user.save(update_fields=["password"])
            repeats.remember(self.request, user.pk)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_home")

    def get_reset_password_from_key_url(self, key: str) -> str:
        return mail_url(super().get_reset_password_from_key_url(key))

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return mail_url(super().get_email_confirmation_url(request, emailconfirmation))

    def should_send_confirmation_mail(self, request: HttpRequest, email_address: Any, signup: bool) -> bool:
        return signup and settings.EMAIL_ENABLED

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        try:
            super().send_confirmation_mail(request, emailconfirmation, signup)
        except MailNotSent as reason:
            saved = _("Your address is saved, but not confirmed.")
            messages.warning(request, f"{saved} {reason}")
        else:
            email = emailconfirmation.email_address.email
            messages.info(request, _("A confirmation link is on its way to %(email)s.") % {"email": email})

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not settings.EMAIL_ENABLED:
            raise MailNotSent(_("This site is not set up to send email."))
        if repeats.recall(self.request, about=email) is not None:
            return
        if not ratelimit.consume(self.request, action="send_mail", key=email):
            raise MailNotSent(_("Too many emails have been asked for. Try again in an hour."))
        if template_prefix.endswith("unknown_account"):
            context["is_unconfirmed"] = EmailAddress.objects.filter(
                email__iexact=email, verified=False
            ).exists()
        try:
            super().send_mail(template_prefix, email, context | {"site_name": settings.SITE_NAME})
        except (OSError, ValueError) as error:  # SMTP's errors, and an address that it cannot encode
            logger.error("Could not send mail through EMAIL_URL: %r", error)
            raise MailNotSent(_("The email could not be sent. Try again later.")) from error
        repeats.remember(self.request, about=email)
