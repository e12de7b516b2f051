"""The site inside the test's own process: a runtime with short intervals, on a loop in another thread."""

import asyncio
import queue
from threading import Thread
from types import SimpleNamespace

from channels.layers import InMemoryChannelLayer
from channels.testing import HttpCommunicator, WebsocketCommunicator
from websockets import ConnectionClosed
from websockets.frames import Close

from game.realtime.routing import Application
from game.realtime.runtime import Runtime
from pyramid_site.pages.admission import Admission
from pyramid_site.pages.handler import Handler
from pyramid_site.pages.live_site import in_this_process
from pyramid_site.pages.page_cache import PageCache
from tests.harness.runtimes import discard

TIME_SCALE = 0.2
PATIENCE = 60


class HandshakeRefused(Exception):
    pass


class LocalSite:
    """Two of them share the database, and cannot hear each other."""

    url = "http://127.0.0.1:8000"

    def start(self):
        self._loop, self._links = asyncio.new_event_loop(), []
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        runtime = Runtime(InMemoryChannelLayer(), TIME_SCALE)
        self.admission = Admission(runtime, Handler(in_this_process(runtime)))
        self.application = Application(runtime, PageCache(runtime, self.admission))
        return self

    def kill(self):
        """Forgets everything that is not committed."""
        self.call(self._end())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _end(self):
        await discard(self.application.runtime)
        for link in self._links:
            link.is_open = False
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    def call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def get(self, path, **headers):
        return self.request("GET", path, b"", **headers)

    def request(self, method, path, body, address="", **headers):
        path, _, query = path.partition("?")
        request = HttpCommunicator(self.application, method, path, body, self._headers(**headers))
        request.scope |= {"query_string": query.encode(), "client": (address, 0)}

        async def answer():
            response = await request.get_response(PATIENCE)
            await request.wait(PATIENCE)
            headers = {name.decode().lower(): value.decode() for name, value in response["headers"]}
            return SimpleNamespace(
                status=response["status"], text=response["body"].decode(errors="replace"), headers=headers
            )

        return self.call(answer())

    def open_socket(self, path, headers, origin):
        headers = self._headers(**headers, **({"Origin": origin} if origin else {}))
        self._links.append(Link(self, WebsocketCommunicator(self.application, path, headers)))
        return self._links[-1]

    def _headers(self, **headers):
        headers["Host"] = self.url.removeprefix("http://")
        return [(name.lower().replace("_", "-").encode(), value.encode()) for name, value in headers.items()]


class Link:
    """A communicator with the blocking methods of a `websockets` connection."""

    def __init__(self, site, communicator):
        self._site, self._communicator, self._events = site, communicator, queue.SimpleQueue()
        self.is_open = site.call(self._open())
        if not self.is_open:
            raise HandshakeRefused

    async def _open(self):
        is_accepted, _ = await self._communicator.connect(PATIENCE)
        self._communicator.future.add_done_callback(self._events.put)
        self._reading = asyncio.create_task(self._read())
        return is_accepted

    async def _read(self):
        while True:
            self._events.put(await self._communicator.output_queue.get())

    def send(self, data):
        event = {"type": "websocket.receive", "text" if isinstance(data, str) else "bytes": data}
        self._site.call(self._communicator.input_queue.put(event))

    def recv(self, timeout):
        try:
            event = self._events.get(timeout=timeout)
        except queue.Empty:
            raise TimeoutError from None
        if isinstance(event, asyncio.Future):
            event.result()  # Raises whatever ended the consumer.
        elif event["type"] == "websocket.send":
            return event["text"]
        raise ConnectionClosed(Close(event.get("code") or 1000, ""), None)

    def close(self):
        if self.is_open:
            self.is_open = False
            self._site.call(self._communicator.disconnect(timeout=PATIENCE))
