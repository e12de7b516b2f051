import logging
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

logger = logging.getLogger(__name__)

Responder = Callable[[HttpRequest], HttpResponse]


def ignore_unusable_values(get_response: Responder) -> Responder:
    """Django would answer a form in another charset, or a NUL in the session's cookie, with a 500."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.encoding:
            request.encoding = settings.DEFAULT_CHARSET
        if not request.COOKIES.get(settings.SESSION_COOKIE_NAME, "").isalnum():
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return get_response(request)

    return middleware


class DatabaseOutageMiddleware(MiddlewareMixin):
    """An outage is no bug: it gets a 503 and one line in the log, not a traceback for every visitor."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, InterfaceError | OperationalError):
            return None
        logger.error("A page cannot use the database: %s", exception)
        # Without the request, since the header would look its player up.
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "10"})
