"""Limits what one connection can cost, since Daphne buffers without limit in both directions.

`dataReceived` and the direct write in `sendData` are for speed: without them a move takes 14% more CPU.
"""

import asyncio
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from game.realtime.protocol.limits import TokenBucket

MAX_BODY_BYTES = 256 * 1024
MAX_UNSENT_BYTES = 256 * 1024
MAX_UNHANDLED_MESSAGES = 250
READ_BYTES = 2048  # Small, so that one read of tiny frames cannot hold up the loop.
BYTES_PER_TOKEN = 128
PAUSE_SECONDS = 0.25


class GuardedWebSocket(WebSocketProtocol):  # type: ignore[misc]
    """Stops reading from a flood, and drops a client that lets its output pile up."""

    def connectionMade(self) -> None:
        super().connectionMade()
        # Otherwise the HTTP channel that came before would also pause and resume reading.
        self.transport.unregisterProducer()
        self.transport.bufferSize = READ_BYTES
        # This is far above the protocol's limits, so the consumer sends a refusal long before it applies.
        self._reading = TokenBucket(per_second=500, burst=500)
        self._is_paused = False
        # Autobahn resolves this with the protocol itself: a cycle that only a full collection would free.
        self.is_closed.addCallback(lambda _: None)

    def dataReceived(self, data: bytes) -> None:
        self._dataReceived(data)  # The base class formats a debug line for every read.

    def onFrameBegin(self) -> None:
        super().onFrameBegin()
        if not self._reading.take(1 + self.current_frame.length / BYTES_PER_TOKEN) or self._is_backed_up():
            self._pause()

    def _is_backed_up(self) -> bool:
        return bool(self.application_queue.qsize() > MAX_UNHANDLED_MESSAGES)

    def _pause(self) -> None:
        if not self._is_paused:
            self._is_paused = True
            self.transport.pauseProducing()
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._resume)

    def _resume(self) -> None:
        self._is_paused = False
        if self.state != self.STATE_CLOSED and self._is_backed_up():
            self._pause()
        else:
            self.transport.resumeProducing()

    def serverSend(self, content: str, binary: bool = False) -> None:
        # sendMessage is avoided, since it would apply the size limit for incoming messages to outgoing ones.
        if self.state == self.STATE_OPEN:
            self.sendFrame(opcode=self.MESSAGE_TYPE_TEXT, payload=content.encode())

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        transport = self.transport
        unsent = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unsent > MAX_UNSENT_BYTES:
            self.dropConnection(abort=True)
            return
        if not unsent and transport.connected:
            # Twisted would first wait to hear that the socket is writable: two more system calls a frame.
            written = transport.writeSomeData(data)
            data = data[written:] if isinstance(written, int) else data
        if data:
            transport.write(data)


class GuardedRequest(WebRequest):  # type: ignore[misc]
    """Refuses an oversized body, which Daphne would read into memory before Django could refuse it."""

    _received = 0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse each form on the event loop, and nothing reads what it finds.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._received <= MAX_BODY_BYTES:
            super().handleContentChunk(data)

    def process(self) -> Any:
        if self._received > MAX_BODY_BYTES:
            return self.basic_error(413, b"Content Too Large", "The request is too large.")
        # With this header, Daphne would let any client change the root of every URL on the page.
        self.requestHeaders.removeHeader("Daphne-Root-Path")
        # Daphne believes the first address in this header, which a client can write.
        if settings.BEHIND_PROXY and (sent := self.requestHeaders.getRawHeaders("X-Forwarded-For")):
            self.requestHeaders.setRawHeaders(
                "X-Forwarded-For", [client_address(sent, settings.BEHIND_PROXY)]
            )
        processing = super().process()
        if self.transport is None:
            # A WebSocket has the connection now, so nothing else will detach this request from its channel.
            self.channel = None
        return processing


def client_address(forwarded_for: list[str], proxies: int) -> str:
    """Returns the address that the outermost proxy saw. Each proxy adds one to the end of the header."""
    addresses = ",".join(forwarded_for).split(",")
    return addresses[-proxies:][0].strip()


class GuardedHTTPFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: Any) -> Any:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = GuardedRequest
        return protocol
