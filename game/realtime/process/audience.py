"""Sends changing news to many sockets, a few at a time, so that acks never queue behind a broadcast."""

import asyncio
from collections.abc import Callable, Iterator
from random import random
from time import monotonic
from typing import Any, TypeVar

from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks

News = TypeVar("News")

ROUND_SECONDS = 0.5
SOCKETS_AT_ONCE = 20


class Audience:
    """Sends each viewer the latest frame, once a round, if its news has changed. Nothing is queued.

    `news_for` is cheap and only has to differ when the frame would, or is None to sit a round out.
    `frame_for` makes the text.
    """

    def __init__(
        self,
        tasks: Tasks,
        news_for: Callable[[Peer], News | None],
        frame_for: Callable[[Peer, News], str],
        round_seconds: float = ROUND_SECONDS,
    ) -> None:
        self._tasks, self._news_for, self._round_seconds = tasks, news_for, round_seconds
        self._frame_for: Callable[[Peer, Any], str] = frame_for
        self._shown: dict[Peer, object] = {}
        self._rounds: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._shown)

    def __iter__(self) -> Iterator[Peer]:
        return iter(self._shown)

    async def add(self, viewer: Peer) -> None:
        """Adds a viewer, and sends them a frame at once."""
        if not viewer.is_open:
            return
        self._shown[viewer] = None
        if not self._rounds or self._rounds.done():
            self._rounds = self._tasks.spawn(self._send_rounds())
        await self.show(viewer)

    def discard(self, viewer: Peer) -> None:
        self._shown.pop(viewer, None)

    async def show(self, viewer: Peer) -> None:
        if viewer in self._shown and viewer.is_keeping_up:
            news = self._news_for(viewer)
            if news is not None and news != self._shown[viewer]:
                self._shown[viewer] = news
                await viewer.push(self._frame_for(viewer, news))

    async def _send_rounds(self) -> None:
        seconds = self._round_seconds * self._tasks.time_scale
        # A cup's heats all begin together. A short first round keeps them from always sending together.
        began = monotonic() - seconds * random()
        while viewers := list(self._shown):
            for first in range(0, len(viewers), SOCKETS_AT_ONCE):
                group = viewers[first : first + SOCKETS_AT_ONCE]
                due = began + seconds * (first + len(group)) / len(viewers)
                await asyncio.sleep(max(0, due - monotonic()))
                for viewer in group:
                    await self.show(viewer)
            began = monotonic()
