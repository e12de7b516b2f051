"""Absolute URLs, for links that leave the site: in email, previews and embeds."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def absolute_url(request: HttpRequest, location: str) -> str:
    """Returns an absolute URL. PUBLIC_URL wins over the Host header, which the client chooses."""
    return _at(settings.PUBLIC_URL or request.build_absolute_uri("/"), location)


def mail_url(location: str) -> str:
    """Returns an absolute URL for an email. It ignores the Host header, which could divert a reset link."""
    return _at(settings.MAIL_URL, location)


def _at(origin: str, location: str) -> str:
    site = urlsplit(origin)
    return urlsplit(location)._replace(scheme=site.scheme, netloc=site.netloc).geturl()
