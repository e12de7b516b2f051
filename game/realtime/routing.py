"""The ASGI application: each socket gets its consumer, and each consumer the runtime."""

import asyncio
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import path, re_path

from game.realtime.consumers.club import ClubConsumer
from game.realtime.consumers.cup import CupConsumer
from game.realtime.consumers.live import LiveConsumer
from game.realtime.consumers.play import PlayConsumer
from game.realtime.consumers.room import RoomConsumer
from game.realtime.consumers.standings import StandingsConsumer
from game.realtime.runtime import Runtime

# With fewer sockets than this, a worker has time for any IP address's requests.
SOCKETS_IN_A_CROWD = 50


class NoSuchSocket(AsyncWebsocketConsumer):
    """Refuses a socket at an unknown path, which Daphne would otherwise answer with a 500."""

    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


class Application:
    def __init__(self, runtime: Runtime, pages: Any) -> None:
        self.runtime = runtime
        routes: list[Any] = [
            path("ws/v1/play", PlayConsumer.as_asgi(runtime=runtime)),  # type: ignore[arg-type]
            path("ws/v1/standings/<day>", StandingsConsumer.as_asgi(runtime=runtime)),  # type: ignore[arg-type]
            path("ws/v1/room/cup-<slug>", CupConsumer.as_asgi(runtime=runtime)),  # type: ignore[arg-type]
            path("ws/v1/room/<code>", RoomConsumer.as_asgi(runtime=runtime)),  # type: ignore[arg-type]
            path("ws/v1/live", LiveConsumer.as_asgi(runtime=runtime)),  # type: ignore[arg-type]
            path("ws/v1/club/<key>", ClubConsumer.as_asgi(runtime=runtime)),  # type: ignore[arg-type]
            re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
        ]
        self._router = ProtocolTypeRouter({"http": pages, "websocket": URLRouter(routes)})

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.runtime.start()  # Daphne sends no lifespan events.
        roster = self.runtime.roster
        if len(roster) >= SOCKETS_IN_A_CROWD:
            address = scope["client"][0] if scope.get("client") else ""
            if seconds := roster.addresses.delay_for(address, is_socket=scope["type"] == "websocket"):
                await asyncio.sleep(seconds)
        await self._router(scope, receive, send)
