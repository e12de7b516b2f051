"""System checks that explain a bad setting in terms of the variables that operators set."""

import os
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning

from pyramid_site import environment
from pyramid_site.environment import names_read

SHORTEST_TOKEN = 16


def variable_names(**_: Any) -> list[CheckMessage]:
    return [
        Warning(f"{name} is set, but is not a setting.", hint=f"Did you mean {meant}?", id="pyramid.W001")
        for name in sorted(os.environ.keys() - names_read)
        if name.startswith("PYRAMID_")
        for meant in get_close_matches(name, names_read, n=1, cutoff=0.85)
    ]


def public_address(**_: Any) -> list[CheckMessage]:
    address = urlsplit(settings.PUBLIC_URL)
    problems: list[CheckMessage] = []
    if settings.PUBLIC_URL and (address.path or address.query or not address.hostname):
        hint = "The site lives at the root of its host, as in https://pyramid.example.com."
        problems.append(Error("PYRAMID_URL must be a scheme and a host alone.", hint, id="pyramid.E001"))
    if address.scheme == "https" and not settings.BEHIND_PROXY:
        hint = (
            "Put a TLS proxy in front and set PYRAMID_BEHIND_PROXY=1, or every page will redirect for ever."
        )
        problems.append(Error("PYRAMID_URL is https, but the server speaks http.", hint, id="pyramid.E002"))
    if settings.DEBUG and _is_public():
        hint = "Error pages would show your settings to anyone. Unset PYRAMID_DEBUG."
        problems.append(Error("PYRAMID_DEBUG is on at a public address.", hint, id="pyramid.E003"))
    if 0 < len(settings.METRICS_TOKEN) < SHORTEST_TOKEN:
        hint = f"Use {SHORTEST_TOKEN} random characters or more."
        problems.append(Error("PYRAMID_METRICS_TOKEN is easy to guess.", hint, id="pyramid.E004"))
    return problems


def production(**_: Any) -> list[CheckMessage]:
    """Returns one warning for each thing that a public site lacks."""
    problems: list[CheckMessage] = []
    if not settings.PUBLIC_URL.startswith("https://"):
        hint = "An https address turns on secure cookies, the redirect and HSTS."
        problems.append(Warning("PYRAMID_URL is not an https address.", hint, id="pyramid.W003"))
    if settings.DEBUG and not _is_public():
        problems.append(Warning("PYRAMID_DEBUG is on.", "Unset it on a public site.", id="pyramid.W004"))
    if settings.EMAIL_ENABLED and not settings.ADMINS:
        hint = "Set PYRAMID_ERROR_EMAIL to your own email address."
        problems.append(Warning("Errors are mailed to nobody.", hint, id="pyramid.W005"))
    if environment.text("PYRAMID_ERROR_EMAIL") and not settings.EMAIL_ENABLED:
        hint = "Set EMAIL_URL to your mail server."
        problems.append(
            Warning("PYRAMID_ERROR_EMAIL is set, but no mail can be sent.", hint, id="pyramid.W006")
        )
    return problems


def _is_public() -> bool:
    return bool(settings.PUBLIC_URL or settings.OTHER_HOSTS or settings.BEHIND_PROXY)
