"""What the site is measured against, both on plain Daphne: an echo, and the textbook design."""

import json
from typing import Any

import django
from channels.auth import AuthMiddlewareStack
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer

django.setup()

from game.engine import Game  # noqa: E402
from game.models import JournalEntry  # noqa: E402
from game.services.attempts import attempts  # noqa: E402
from game.services.daily import dailies  # noqa: E402


async def echo(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    while (event := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": event["text"]})


class Textbook(AsyncJsonWebsocketConsumer):
    """A write and a `group_send` to everyone for each move."""

    groups = ["race"]
    scope: Any

    async def receive_json(self, content: Any, **_: Any) -> None:
        if content["type"] == "start":
            await self.send_json(await self.start(fresh=content.get("fresh", False)))
        elif content["type"] == "move":
            self.game: Game = self.game.play(content["move"])
            position = self.game.position
            await self.store(content["seq"], content["move"])
            ack = {"seq": content["seq"], "left": position.left, "status": position.status, "time_ms": 0}
            await self.send_json({"type": "ack", **ack})
            progress = {"type": "standings", "name": self.scope["user"].username, "left": position.left}
            await self.channel_layer.group_send("race", progress)

    async def standings(self, event: dict[str, Any]) -> None:
        await self.send(json.dumps(event, separators=(",", ":")))

    @database_sync_to_async
    def start(self, *, fresh: bool) -> dict[str, Any]:
        deal = dailies.for_date(dailies.today()).deal
        progress = attempts.start(self.scope["user"].pk, deal, fresh=fresh)
        self.attempt, self.game = (
            progress.attempt,
            Game.from_deal(deal).replay(move for move, _ in progress.timed_log),
        )
        return {"type": "game", "id": self.attempt.pk, "log": self.game.log, "status": "playing"}

    @database_sync_to_async
    def store(self, seq: int, move: str) -> None:
        JournalEntry.objects.create(attempt=self.attempt, seq=seq, move=move, at_ms=seq * 1000)
        if not self.game.position.left:
            attempts.finish(self.attempt.pk)


textbook = AuthMiddlewareStack(Textbook.as_asgi())
