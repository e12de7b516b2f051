"""Django on a pool of threads that keep their connections.

Its own ASGI handler starts a thread for each request, and changes thread for every middleware.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponseBadRequest
from django.http.response import HttpResponseBase

from game.spare_time import spare_time

THREADS = 48


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(THREADS, "pages")
        self._respond_on_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        await self.send_response(await self._respond_on_thread(scope, body), send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body, spare_time.charging():
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self._request_from(scope, body)
            response = self.get_response(request) if request else refusal
            assert response
            response.close()  # This must run on the thread that has the connection. No view streams.
            return response

    def _request_from(
        self, scope: Any, body: IO[bytes]
    ) -> tuple[ASGIRequest | None, HttpResponseBase | None]:
        try:
            return self.create_request(scope, body)
        except (LookupError, ValueError, TypeError):  # Django lets these out of a bad Content-Type.
            return None, HttpResponseBadRequest("The Content-Type cannot be read.", "text/plain")
