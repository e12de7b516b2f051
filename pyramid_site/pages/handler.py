"""Django on a pool of threads that keep their connections.

Its own ASGI handler starts a thread for each request, and changes thread for every middleware.
"""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponse, HttpResponseBadRequest

from game.views.shared.serving import LiveSite
from pyramid_site.pages.live_site import AskWorker, WorkersSite
from pyramid_site.query_timeout import query_timeout

THREADS = 48
QUERY_SECONDS = 3


class Request(NamedTuple):
    scope: dict[str, Any]
    body: bytes
    notice: str  # Nearly every page shows the staff's notice, so it comes along unasked.


class Response(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class Handler(BaseHandler):
    def __init__(self, ask_worker: AskWorker) -> None:
        self.load_middleware(is_async=False)
        self._ask_worker = ask_worker
        threads = ThreadPoolExecutor(THREADS, "pages")
        self._answer_on_thread = sync_to_async(self._answer, thread_sensitive=False, executor=threads)

    async def answer(self, request: Request) -> Response:
        query_timeout.set(QUERY_SECONDS)
        site: LiveSite = WorkersSite(self._ask_worker, request.notice)
        return await self._answer_on_thread(request.scope | {"state": {"live_site": site}}, request.body)

    def _answer(self, scope: dict[str, Any], body: bytes) -> Response:
        signals.request_started.send(sender=type(self), scope=scope)
        response = self._respond(scope, body)
        response.close()  # This must run on the thread that has the connection.
        headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
        for cookie in response.cookies.values():
            headers.append((b"Set-Cookie", cookie.OutputString().encode("ascii")))
        return Response(response.status_code, headers, response.content)

    def _respond(self, scope: dict[str, Any], body: bytes) -> HttpResponse:
        try:
            request = ASGIRequest(scope, BytesIO(body))
        except (LookupError, ValueError, TypeError):  # Django lets these out of a bad Content-Type or query.
            return HttpResponseBadRequest("The query or the Content-Type cannot be read.", "text/plain")
        response = self.get_response(request)
        assert isinstance(response, HttpResponse), "No view streams."
        return response
