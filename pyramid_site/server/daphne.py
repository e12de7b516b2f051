"""Daphne on a socket that is already open, with a graceful stop.

It keeps the standard event loop. uvloop stops polling a connection that is reset with data still
unread, without Twisted learning of it, and so leaks the connection.
"""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

import daphne.server
from django.conf import settings
from django.db import connection
from twisted.logger import STDLibLogObserver, globalLogPublisher

from game.realtime.protocol.limits import MAX_FRAME_BYTES
from game.realtime.routing import Application
from game.refusal import Refusal
from game.services import solving
from pyramid_site import backups
from pyramid_site.server.balance import TICK_SECONDS, Balance
from pyramid_site.server.guards import GuardedHTTPFactory, GuardedWebSocket

logger = logging.getLogger(__name__)
requests = logging.getLogger("pyramid_site.requests")

DRAIN_SECONDS = 10
BACKUP_CHECK_SECONDS = 10
BACKUP_RETRY_SECONDS = 3600


class Server(daphne.server.Server):  # type: ignore[misc]
    def __init__(
        self, application: Application, listener: socket.socket, started: Callable[[], None]
    ) -> None:
        super().__init__(
            application,
            endpoints=["none"],
            signal_handlers=False,
            action_logger=_log_request,
            websocket_max_message_size=MAX_FRAME_BYTES,
            websocket_max_frame_size=MAX_FRAME_BYTES,
            proxy_forwarded_address_header="X-Forwarded-For" if settings.BEHIND_PROXY else None,
            ready_callable=lambda: self._loop.call_soon(self._listen),
            server_name="",
            # Cancelling a request whose visitor has left can cancel the return of its pooled connection.
            application_close_timeout=inf,
        )
        self.endpoints: list[str] = []  # Daphne's own `fd:` endpoint cannot take an IPv6 socket.
        self._loop: asyncio.AbstractEventLoop = daphne.server.twisted_loop
        self._runtime, self._listener, self._started = application.runtime, listener, started
        self._draining: asyncio.Task[None] | None = None

    def _listen(self) -> None:
        # Daphne discards what Twisted logs.
        globalLogPublisher.addObserver(STDLibLogObserver())  # type: ignore[arg-type]
        self.ws_factory.protocol = GuardedWebSocket
        self._port = daphne.server.reactor.adoptStreamPort(
            self._listener.fileno(), self._listener.family, GuardedHTTPFactory(self)
        )
        self._listener.close()
        for stop_signal in (signal.SIGTERM, signal.SIGINT):
            self._loop.add_signal_handler(stop_signal, self.drain)
        self._runtime.start()
        if connection.vendor == "sqlite":
            self._runtime.tasks.repeat(BACKUP_CHECK_SECONDS, _back_up_if_due)
        self._started()

    def drain_when_readable(self, descriptor: int) -> None:
        def once() -> None:
            self._loop.remove_reader(descriptor)
            self.drain()

        self._loop.add_reader(descriptor, once)

    def balance_with(self, balance: Balance) -> None:
        async def weigh() -> None:
            if self._draining:
                return
            accepts, sheds = balance.weigh(len(self._runtime.roster))
            (self._port.startReading if accepts else self._port.stopReading)()
            await self._runtime.roster.ask_to_reconnect(sheds)

        self._runtime.tasks.repeat(TICK_SECONDS, weigh)

    def drain(self) -> None:
        self._draining = self._draining or self._runtime.tasks.spawn(self._drain())

    async def _drain(self) -> None:
        """Stores and acks the pending moves, has players reconnect, and finishes the pages under way."""
        logger.info("Draining %d sockets", len(self._runtime.roster))
        self._port.stopListening()
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while True:
                    await self._runtime.roster.ask_to_reconnect()
                    await asyncio.sleep(0.2)  # Time for the close frames and the last digest to leave.
                    if not self._applications():
                        break
        with suppress(Refusal):
            await self._runtime.desk.counts.store()
        solving.pool().close()
        self.stop()

    def _applications(self) -> list[asyncio.Future[None]]:
        applications = (details.get("application_instance") for details in self.connections.values())
        return [application for application in applications if application and not application.done()]

    def protocol_disconnected(self, protocol: Any) -> None:
        # Daphne may already have forgotten a socket that it refused, and would log a KeyError as it closes.
        if protocol in self.connections:
            super().protocol_disconnected(protocol)

    def kill_all_applications(self) -> None:
        # Daphne's own version trips over a connection that has not sent a whole request.
        for application in self._applications():
            application.cancel()


async def _back_up_if_due() -> None:
    try:
        # A large copy takes too long for a lane, where the standings would wait behind it.
        if file := await asyncio.to_thread(backups.make_if_due):
            logger.info("Backed up to %s", file)
    except backups.BackupFailed as failure:
        logger.error("The daily backup failed, and will be tried again in an hour. %s", failure)
        await asyncio.sleep(BACKUP_RETRY_SECONDS)


def _log_request(protocol: str, action: str, details: dict[str, Any]) -> None:
    if protocol == "http" and action == "complete":
        milliseconds = details["time_taken"] * 1000
        requests.debug(
            "%s %r %d %.0f ms", details["method"], details["path"], details["status"], milliseconds
        )
