"""Full addresses, for links that leave the site: in email, previews and embeds."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def absolute_url(request: HttpRequest, location: str) -> str:
    """The site's configured address wins over the Host header, which the client chooses."""
    return _at(settings.PUBLIC_URL or request.build_absolute_uri("/"), location)


def mail_url(location: str) -> str:
    """Never uses the request: whoever asks for a reset link could have it lead to their own host."""
    return _at(settings.MAIL_URL, location)


def _at(origin: str, location: str) -> str:
    site = urlsplit(origin)
    return urlsplit(location)._replace(scheme=site.scheme, netloc=site.netloc).geturl()
