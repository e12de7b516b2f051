"""Full addresses, for links that leave the site: in email, previews and embeds."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def absolute_url(request: HttpRequest, location: str) -> str:
    """The site's configured address wins over the Host header, which the client chooses."""
    origin = urlsplit(settings.PUBLIC_URL or request.build_absolute_uri("/"))
    return urlsplit(location)._replace(scheme=origin.scheme, netloc=origin.netloc).geturl()
