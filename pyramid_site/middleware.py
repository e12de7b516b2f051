import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

logger = logging.getLogger(__name__)


class DatabaseOutageMiddleware(MiddlewareMixin):
    """An outage is no bug: it gets a 503 and one line in the log, not a traceback for every visitor."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, InterfaceError | OperationalError):
            return None
        logger.error("A page cannot use the database: %s", exception)
        # Without the request, since the header would look its player up.
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "10"})
