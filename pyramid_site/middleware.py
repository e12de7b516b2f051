import logging
import re
from collections.abc import Callable
from pathlib import PurePosixPath
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.http.request import split_domain_port, validate_host
from django.template.loader import render_to_string
from django.urls import is_valid_path
from django.utils import translation
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes

from accounts import guests
from game import languages
from game.views.shared.serving import USUAL_BODY_BYTES

logger = logging.getLogger(__name__)

Responder = Callable[[HttpRequest], HttpResponse]
OUTAGES = (InterfaceError, OperationalError)
_TRAILING_PUNCTUATION = re.compile(r"""[)\]>.,;:!?*'"”’»…。、\u200b]{1,8}/?$""")  # noqa: RUF001


def restore_public_address(get_response: Responder) -> Responder:
    """Restores the public host and scheme, since a proxy may send its own host and leave out the scheme."""
    if not (settings.BEHIND_PROXY and settings.PUBLIC_URL):
        raise MiddlewareNotUsed
    public = urlsplit(settings.PUBLIC_URL)

    def middleware(request: HttpRequest) -> HttpResponse:
        request.META["HTTP_HOST"] = _host_for(request.META.get("HTTP_HOST", ""), public.netloc)
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", public.scheme)
        return get_response(request)

    return middleware


def _host_for(sent: str, public: str) -> str:
    return sent if validate_host(split_domain_port(sent)[0], settings.OTHER_HOSTS) else public


def ignore_unusable_values(get_response: Responder) -> Responder:
    """Ignores a request's charset and any malformed identity cookie, which could make Django answer 500."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.encoding:
            request.encoding = settings.DEFAULT_CHARSET
        for name in (settings.SESSION_COOKIE_NAME, guests.COOKIE):
            if not guests.is_secret(request.COOKIES.get(name, "")):
                request.COOKIES.pop(name, None)
        return get_response(request)

    return middleware


def use_readers_language(get_response: Responder) -> Responder:
    """Answers in the reader's language, and tells caches so. The admin is in English for everyone."""

    def middleware(request: HttpRequest) -> HttpResponse:
        language = languages.choose(request.COOKIES, request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        if request.path.startswith("/admin/"):
            language = settings.LANGUAGE_CODE
        with translation.override(language, deactivate=True):
            response = get_response(request)
        response.headers.setdefault("Content-Language", language)
        patch_vary_headers(response, ["Accept-Language"])
        # A shared cache cannot tell from that header alone who has used the footer's switch.
        response.headers.setdefault("Cache-Control", "private")
        return response

    return middleware


def keep_personal_pages_private(get_response: Responder) -> Responder:
    """Forbids caching of any response to someone with a session or a guest cookie, whatever the view says."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if {settings.SESSION_COOKIE_NAME, guests.COOKIE} & {*request.COOKIES, *response.cookies}:
            add_never_cache_headers(response)
        return response

    return middleware


def trim_pasted_links(get_response: Responder) -> Responder:
    """Redirects a 404 to its URL without trailing punctuation, which a chat app may have added to a link."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code != 404 or request.method != "GET":
            return response
        path, query = request.path, parse_qsl(request.META.get("QUERY_STRING", ""))
        last = query[-1][1] if query else path
        if (trimmed := _TRAILING_PUNCTUATION.sub("", last)) == last:
            return response
        if query:
            query[-1] = (query[-1][0], trimmed)
        link = f"{escape_uri_path(path)}?{urlencode(query)}" if query else escape_uri_path(trimmed)
        return HttpResponseRedirect(escape_leading_slashes(link))

    return middleware


def lead_back_to_forms(get_response: Responder) -> Responder:
    """Redirects a browser that opens a form's own URL, which takes only a POST, to the nearest page above it.

    It gets there by a change of language, a restored tab, or signing in on the way. That page has the form.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_browsing = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if response.status_code != 405 or not is_browsing:
            return response
        above = (f"{parent}/" for parent in PurePosixPath(request.path).parents[:-1])
        return HttpResponseRedirect(escape_uri_path(next(filter(is_valid_path, above), "/")))

    return middleware


class BodyLimitMiddleware(MiddlewareMixin):
    """Refuses a request that is larger than its view takes, before anything parses it."""

    def process_view(self, request: HttpRequest, view: Responder, *_: object) -> HttpResponse | None:
        limit = getattr(view, "body_bytes", USUAL_BODY_BYTES)
        if len(request.body) <= limit:
            return None
        return HttpResponse(render_to_string("413.html", {"kilobytes": limit // 1024}), status=413)


class SharedQueryMiddleware(MiddlewareMixin):
    """Shows a shared view only the parameters that it says it reads, whether or not its answer is cached."""

    def process_view(self, request: HttpRequest, view: Responder, *_: object) -> None:
        if (rule := getattr(view, "shared", None)) and request.GET:
            request.GET = QueryDict(rule.part_read(request.GET.urlencode()))


class DatabaseOutageMiddleware(MiddlewareMixin):
    """Answers a database outage with a 503 and one log line, in place of a traceback for every visitor."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return outage_page(exception) if isinstance(exception, OUTAGES) else None


def outage_page(error: Exception) -> HttpResponse:
    logger.error("A page cannot use the database: %s", error)
    # The page is rendered without the request, since its header would query for the player.
    return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "10"})
