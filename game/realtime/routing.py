from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from game.realtime.play import PlayConsumer
from game.realtime.rooms.consumer import RoomConsumer
from game.realtime.watch import WatchConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    """Without a route for them, Daphne answers unknown paths with a 500."""

    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


routes: list[Any] = [
    path("ws/v1/play", PlayConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/v1/standings/<day>", WatchConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/v1/room/<code>", RoomConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
sockets = URLRouter(routes)
