"""This process's one link to the others. All Redis traffic goes through it.

A message may be lost, so each carries absolute values, or only hastens what the database would show anyway.
"""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Callable
from typing import Any, TypeAlias

from redis import RedisError

from game.realtime.process.tasks import Tasks

logger = logging.getLogger(__name__)

# Takes the payload, and the name of the process that published it.
Listener: TypeAlias = Callable[[Any, str], None]

GROUP = "pyramid-race"
RETRY_SECONDS = 0.5
OUTBOX_SIZE = 2_000


class Hub:
    def __init__(self, layer: Any) -> None:
        self._layer = layer
        self.name = secrets.token_hex(4)
        self._listeners: dict[str, list[Listener]] = {}
        self._outbox: deque[tuple[str, Any]] = deque(maxlen=OUTBOX_SIZE)
        self._has_mail = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._is_down = False

    def start(self, tasks: Tasks) -> None:
        self._loop = asyncio.get_running_loop()
        tasks.spawn(self._send())
        tasks.spawn(self._receive())

    async def stop(self) -> None:
        self._loop = None
        self._outbox.clear()
        await self._layer.flush()

    def listen(self, topic: str, listener: Listener) -> None:
        self._listeners.setdefault(topic, []).append(listener)

    def publish(self, topic: str, payload: Any) -> None:
        """Delivers plain data to this process's listeners at once, and to other processes' soon."""
        self._deliver(topic, payload, self.name)
        self._outbox.append((topic, payload))
        self._has_mail.set()

    def publish_from_thread(self, topic: str, payload: Any) -> None:
        """Publishes from any thread, as signal receivers must. Does nothing while the hub is stopped."""
        if self._loop:
            self._loop.call_soon_threadsafe(self.publish, topic, payload)

    def _deliver(self, topic: str, payload: Any, sender: str) -> None:
        # During a rolling upgrade a newer process may publish topics that this one does not know.
        for listener in self._listeners.get(topic, ()):
            try:
                listener(payload, sender)
            except Exception:
                logger.exception("The listener for %s failed", topic)

    async def _send(self) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            batch = {"type": "hub.batch", "sender": self.name, "messages": list(self._outbox)}
            self._outbox.clear()
            try:
                await self._layer.group_send(GROUP, batch)
            except (RedisError, OSError) as error:
                await self._wait_for_redis(error)
            else:
                if self._is_down:
                    logger.info("Redis is back")
                self._is_down = False

    async def _receive(self) -> None:
        while True:
            try:
                # The in-memory layer drops a member after a day, which is harmless with one process.
                channel = await self._layer.new_channel()
                await self._layer.group_add(GROUP, channel)
                while True:
                    batch = await self._layer.receive(channel)
                    if batch["sender"] != self.name:
                        for topic, payload in batch["messages"]:
                            self._deliver(topic, payload, batch["sender"])
            except (RedisError, OSError) as error:
                await self._layer.flush()  # Forgets the half-made channel.
                await self._wait_for_redis(error)

    async def _wait_for_redis(self, error: Exception) -> None:
        if not self._is_down:
            logger.error("Redis cannot be reached, so other processes' racers are not shown: %s", error)
        self._is_down = True
        await asyncio.sleep(RETRY_SECONDS)
