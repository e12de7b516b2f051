"""Signed-in racers who play the daily over real sockets, and recover as the protocol says."""

import asyncio
import json
import random
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY, get_backends
from django.db import transaction
from websockets import WebSocketException
from websockets.asyncio.client import connect

from accounts.session_store import SessionStore
from game.engine import Game
from tests.harness.players import make_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

PING_SECONDS = 5
RESTART_SHARE = 0.2
CARDS_LEFT = [position.left for position in Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE).positions]


@transaction.atomic
def enrol(count, prefix="racer"):
    """Makes players, and returns each with the key of a session."""
    backend = type(get_backends()[0])
    enrolled = []
    for number in range(count):
        player, session = make_player(f"{prefix}{number}"), SessionStore()
        session[SESSION_KEY], session[HASH_SESSION_KEY] = str(player.pk), player.get_session_auth_hash()
        session[BACKEND_SESSION_KEY] = f"{backend.__module__}.{backend.__name__}"
        session.create()
        enrolled.append((player, session.session_key))
    return enrolled


@dataclass
class Ledger:
    """What the clients were told."""

    acked: dict = field(default_factory=dict)  # attempt id: its highest acked seq
    wins: dict = field(default_factory=dict)  # attempt id: time_ms
    forgotten: list = field(default_factory=list)  # attempts that came back without an acked move
    errors: Counter = field(default_factory=Counter)
    ack_seconds: list = field(default_factory=list)
    standings_seconds: list = field(default_factory=list)  # from a move to a watcher seeing it
    reached: dict = field(default_factory=dict)  # (name, cards left): when that move was sent
    restarts: int = 0
    reconnects: int = 0

    @property
    def faults(self):
        return self.errors.total() + self.reconnects + len(self.forgotten)


class Client:
    path = "/ws/v1/play"
    address = "127.0.0.1"

    def __init__(self, site, ledger, session=""):
        self.site, self.ledger, self.session = site, ledger, session
        self.chance, self.cookie = random.Random(session), f"sessionid={session}"
        self.socket, self.has_arrived, self.bytes_heard = None, False, 0

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def run(self, delay=0):
        await asyncio.sleep(delay)
        while True:
            with suppress(OSError, WebSocketException):
                await self._converse()
            self.ledger.reconnects += 1
            await asyncio.sleep(self.chance.uniform(0.1, 0.5))

    async def _converse(self):
        options = {"origin": self.site.url, "proxy": None, "ping_interval": None, "compression": None}
        options |= {"additional_headers": {"Cookie": self.cookie}, "close_timeout": 1}
        options["local_addr"] = (self.address, 0)
        async with connect(self.site.url.replace("http", "ws") + self.path, **options) as self.socket:
            self.seen = 0
            talking = asyncio.gather(self.speak(), self._ping(), return_exceptions=True)
            try:
                async for text in self.socket:
                    self.seen, self.has_arrived = self.seen + 1, True
                    self.bytes_heard += len(text)
                    await self.hear(text)
            finally:
                talking.cancel()
                talking.add_done_callback(lambda done: done.cancelled() or done.exception())

    async def _ping(self):
        while True:
            await asyncio.sleep(PING_SECONDS)
            await self.send("ping", seen=self.seen)

    async def speak(self):
        pass


class Watcher(Client):
    path = "/ws/v1/standings/today"
    frame = None

    async def hear(self, text):
        if (frame := json.loads(text))["type"] != "standings":
            return
        before, self.frame = self.frame, frame
        if not before:
            return
        shown = {row["name"]: row["left"] for row in before["live"]}
        # Only news of a move counts, not a racer who rose into the list by standing still.
        last = max(shown.values(), default=0)
        news = [
            (row["name"], row["left"]) for row in frame["live"] if row["left"] < shown.get(row["name"], last)
        ]
        finished = {row["attempt"] for row in before["recent"]}
        news += [(row["name"], 0) for row in frame["recent"] if row["attempt"] not in finished]
        for name, left in news:
            if sent_at := self.ledger.reached.get((name, left)):
                self.ledger.standings_seconds.append(time.monotonic() - sent_at)


class Racer(Client):
    """Plays a winning line again and again, and restarts some games part-way."""

    path = "/ws/v1/play?standings=compact"

    def __init__(self, site, ledger, session, name, line, seconds_a_move=1.0):
        super().__init__(site, ledger, session)
        self.name, self.line, self.seconds_a_move = name, line, seconds_a_move
        self.attempt = self.restart_at = None
        self.played, self.sent_at = 0, {}
        self.has_cards = self.is_resting = False

    async def speak(self):
        await self._start(resume=self.attempt)
        due = time.monotonic()
        while True:
            due += self.seconds_a_move
            await asyncio.sleep(due - time.monotonic())
            if not self.has_cards or self.is_resting:
                continue
            if self.played == self.restart_at:
                self.ledger.restarts += 1
                self.restart_at = None
                await self._start(fresh=True)
            elif self.played < len(self.line):
                self.played += 1
                await self._send_move(self.played)

    async def _start(self, **fields):
        self.has_cards = False
        await self.send("start", daily="today", **fields)

    async def _send_move(self, seq):
        sent_at = self.sent_at.setdefault(seq, time.monotonic())
        # Now and not at the ack, which a watcher's frame may overtake.
        if CARDS_LEFT[seq] < CARDS_LEFT[seq - 1]:
            self.ledger.reached[self.name, CARDS_LEFT[seq]] = sent_at
        await self.send("move", seq=seq, move=self.line[seq - 1])

    async def hear(self, text):
        if text.startswith('{"type":"standings"'):
            return  # Reading these would cost the load generator more than sending them costs the server.
        message = json.loads(text)
        if message["type"] == "game":
            await self._take_game(message)
        elif message["type"] == "ack":
            self._take_ack(message)
        elif message["type"] == "error":
            self.ledger.errors[message["code"]] += 1
            if message["code"] in ("unavailable", "taken_over") or not self.has_cards:
                await asyncio.sleep(1)
                await self._start(resume=self.attempt)
        if message.get("status") == "won":
            self.ledger.wins[self.attempt] = message["time_ms"]
            self.ledger.acked[self.attempt] = len(self.line)
        if message.get("status") in ("won", "lost"):
            await self._start()

    async def _take_game(self, game):
        stored = len(game["log"])
        if stored < self.ledger.acked.get(game["id"], 0):
            self.ledger.forgotten.append(game["id"])
        if game["id"] != self.attempt:
            self.attempt, self.played = game["id"], stored
            will_restart = self.chance.random() < RESTART_SHARE
            self.sent_at, self.restart_at = (
                {},
                self.chance.randrange(1, len(self.line)) if will_restart else None,
            )
        self.sent_at = {seq: at for seq, at in self.sent_at.items() if seq > stored}
        if game["status"] not in ("won", "lost"):
            for seq in range(stored + 1, self.played + 1):
                await self._send_move(seq)
            self.has_cards = True

    def _take_ack(self, ack):
        self.ledger.acked[self.attempt] = max(ack["seq"], self.ledger.acked.get(self.attempt, 0))
        if sent_at := self.sent_at.pop(ack["seq"], None):
            self.ledger.ack_seconds.append(time.monotonic() - sent_at)


@asynccontextmanager
async def running(clients, arriving_over=0):
    """The clients connect evenly over these seconds, and leave when the block ends."""
    tasks = [
        asyncio.create_task(client.run(arriving_over * place / len(clients)))
        for place, client in enumerate(clients)
    ]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome
