"""Where allauth defers to this site: names, wording and mail."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from accounts import guests
from accounts.decency import check_decent
from accounts.links import mail_url
from accounts.models import NAME_TAKEN, User
from accounts.names import clean_name

logger = logging.getLogger(__name__)

# The header shows who is signed in, and only the adapter knows whether a mail went out.
UNSAID = {f"account/messages/{name}.txt" for name in ("logged_in", "logged_out", "email_confirmation_sent")}


class MailNotSent(Exception):
    """Its text is the reason, worded for the player."""


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password do not match an account.",
        "email_password_mismatch": "That email address and password do not match an account.",
        "too_many_login_attempts": "Too many failed attempts. Try again in five minutes.",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        check_decent(name := clean_name(username))
        if not shallow and User.objects.signing_in_as(name):
            raise ValidationError(NAME_TAKEN, code="username_taken")
        return name

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        """A guest who signs up keeps their row, so that nothing has to move."""
        super().save_user(request, user, form, commit=False)
        with transaction.atomic():
            guest = guests.find(guests.secret_of(request))
            # The update settles which of two sign-ups from one browser gets the row.
            if guest and User.objects.filter(pk=guest.pk, username=None).update(username=user.username):
                user.pk = guest.pk
            user.save()
        guests.hold_secret(request, "")
        return user

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's key includes the Host header, so a guesser would get a new allowance for each port.
        return str(credentials.get("email", credentials.get("username", ""))).lower()

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # Such as `http://[`.
            return False

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if message_template not in UNSAID:
            super().add_message(request, level, message_template, *args, **kwargs)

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
            messages.warning(request, f"Your address is saved, but not confirmed. {reason}")
        else:
            messages.info(
                request, f"A confirmation link is on its way to {emailconfirmation.email_address.email}."
            )

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not settings.EMAIL_ENABLED:
            raise MailNotSent("This site is not set up to send email.")
        if not ratelimit.consume(self.request, action="send_mail", key=email):
            raise MailNotSent("Too many emails have been asked for. Try again in an hour.")
        if template_prefix.endswith("unknown_account"):
            context["is_unconfirmed"] = EmailAddress.objects.filter(
                email__iexact=email, verified=False
            ).exists()
        try:
            super().send_mail(template_prefix, email, context | {"site_name": settings.SITE_NAME})
        except (OSError, ValueError) as error:  # SMTP's errors, and an address that it cannot encode
            logger.error("Could not send mail through EMAIL_URL: %r", error)
            raise MailNotSent("The email could not be sent. Try again later.") from error
