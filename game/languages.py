"""Picks the language in which a request or a socket is answered."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import parse_cookie
from django.utils.translation import get_supported_language_variant
from django.utils.translation.trans_real import parse_accept_lang_header


def offered(code: str) -> str | None:
    """Returns the site's language for a code such as `es`, `pt-BR` or `de_AT`, or None if it has none."""
    try:
        return get_supported_language_variant(code.strip().lower().replace("_", "-")[:35])
    except LookupError:
        return None


def choose(cookies: Mapping[str, str], accept_language: str) -> str:
    """Returns the language that the visitor chose, or else their browser's, or else the site's fallback.

    Django's own choice falls back to LANGUAGE_CODE, which stays English for the admin and the command.
    """
    # Django drops the whole header if one tag is written as `en_GB`.
    weighted = parse_accept_lang_header(accept_language.replace("_", "-"))
    accepted = (code for code, weight in weighted if weight)
    wanted = (cookies.get(settings.LANGUAGE_COOKIE_NAME, ""), *accepted)
    return next(filter(None, map(offered, wanted)), settings.FALLBACK_LANGUAGE)


def of_scope(scope: Mapping[str, Any]) -> str:
    """Returns the language for an ASGI request that Django has not read."""
    cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
    accepted = b",".join(value for name, value in scope["headers"] if name == b"accept-language")
    return choose(parse_cookie(cookies.decode("latin-1")), accepted.decode("latin-1"))
