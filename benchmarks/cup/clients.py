"""A cup's racers and viewers. They decode as little as they can, so that their own delay stays small."""

import asyncio
import json
import random
from collections.abc import Sequence
from time import monotonic
from typing import Any

from tests.harness.crowd import Client, Ledger


class Racer(Client):
    """Waits in a cup, asks for the first round's cards, and notes when each thing happened."""

    def __init__(self, site: Any, ledger: Ledger, cookie: str, room_key: str) -> None:
        super().__init__(site, ledger)
        self.cookie, self.chance = cookie, random.Random(cookie)
        self.path = f"/ws/v1/room/{room_key}?room=changes"
        self.is_seated, self.has_cards, self.has_finished = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self.has_standings = asyncio.Event()
        self.heat = 0  # The id of the heat's round.
        self.time_ms: int | None = None
        self.dealt_at = self.last_sent_at = 0.0
        self.acks: list[tuple[float, float]] = []  # When each move was sent, and the seconds to its ack.
        self._has_asked = False
        self._sent_at: list[float] = []

    async def play(self, moves: Sequence[str], seconds_a_move: float) -> None:
        for move in moves:
            await asyncio.sleep(seconds_a_move * self.chance.uniform(0.7, 1.3))
            await self.move(move)

    async def move(self, move: str) -> None:
        self.last_sent_at = monotonic()
        self._sent_at.append(self.last_sent_at)
        await self.send("move", seq=len(self._sent_at), move=move)

    async def hear(self, text: str) -> None:
        heard_at = monotonic()
        if text.startswith('{"type":"ack"'):
            self._take_ack(json.loads(text), heard_at)
        elif text.startswith('{"type":"game"'):
            self._take_game(json.loads(text), heard_at)
        elif text.startswith('{"type":"room"'):
            self.is_seated.set()
            if not self._has_asked and '"phase":"lobby"' not in text:
                self._has_asked = True
                await self.send("start")
        elif text.startswith('{"type":"cup"') and '"phase":"break"' in text:
            self.has_standings.set()
        elif text.startswith('{"type":"error"'):
            self.ledger.errors[json.loads(text)["code"]] += 1

    def _take_ack(self, ack: dict[str, Any], heard_at: float) -> None:
        sent_at = self._sent_at[ack["seq"] - 1]
        self.acks.append((sent_at, heard_at - sent_at))
        if ack["status"] == "won":
            self.time_ms = ack["time_ms"]
            self.has_finished.set()

    def _take_game(self, game: dict[str, Any], heard_at: float) -> None:
        if not self.has_cards.is_set():
            self.dealt_at, self.heat = heard_at, game["round"]
            self.has_cards.set()
        if game["status"] == "lost":
            self.has_finished.set()


class Viewer(Client):
    """Watches `/live/`, and notes when it was sent something new."""

    path = "/ws/v1/live?guest=1"

    def __init__(self, site: Any, ledger: Ledger) -> None:
        super().__init__(site, ledger)
        self.news_at: list[float] = []
        self._latest = ""

    async def hear(self, text: str) -> None:
        if text != self._latest and not text.startswith('{"type":"pong"'):
            self._latest = text
            self.news_at.append(monotonic())
