"""What a socket's opening request says: where it comes from, whose it is, and its language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import parse_qs

from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host

from game import languages


@dataclass(frozen=True, slots=True)
class Handshake:
    address: str
    query: Mapping[str, list[str]]
    objection: str  # Why the request is not from this site. Empty if it is.
    cookies: Mapping[str, str]  # none for a socket that asks to be a guest
    language: str

    @classmethod
    def from_scope(cls, scope: Mapping[str, Any]) -> Self:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        origin = headers.get(b"origin", "").lower()
        query = parse_qs(scope["query_string"].decode("latin-1"))
        as_guest = query.get("guest") == ["1"]
        cookies = {} if as_guest else parse_cookie(headers.get(b"cookie", ""))
        return cls(
            address=scope["client"][0] if scope.get("client") else "",
            # A sandboxed frame has no origin. That is safe only where no cookie is read.
            objection=""
            if as_guest and origin == "null"
            else _objection(origin, headers.get(b"host", "").lower()),
            cookies=cookies,
            query=query,
            language=languages.offered(query.get("lang", [""])[0])
            or languages.choose(cookies, headers.get(b"accept-language", "")),
        )


def _objection(origin: str, host: str) -> str:
    """Returns why the origin is not this site's, or an empty string if it is.

    Channels' own validator would pass any port of an allowed host, which may be another site.
    """
    own = [settings.PUBLIC_URL] if settings.PUBLIC_URL else []
    if validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        schemes = ["https"] if settings.SECURE_SSL_REDIRECT else ["https", "http"]
        own += [f"{scheme}://{host}" for scheme in schemes]
    if origin in own:
        return ""
    return (
        f"its Origin, {origin[:200]!r}, is not this site's. The Host was {host[:200]!r}. "
        f"If players use that origin, set PYRAMID_URL to it; it is now {settings.PUBLIC_URL or 'unset'}."
    )
