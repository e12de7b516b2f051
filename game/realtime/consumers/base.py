"""What every socket shares: the handshake, the limits, decoding, errors and pings."""

import asyncio
import logging
from time import monotonic
from typing import Any, ClassVar

import msgspec
from autobahn.exception import Disconnected
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy

from accounts import guests, sessions
from accounts.sessions import Identity
from game import metrics
from game.models import PlayerKind
from game.realtime.consumers.handshake import Handshake
from game.realtime.protocol.frames import Error, Pong
from game.realtime.protocol.limits import (
    MAX_FRAME_BYTES,
    UNREAD_TO_CLOSE,
    UNREAD_TO_WITHHOLD,
    IpLimits,
    TokenBucket,
)
from game.realtime.protocol.messages import Message, Ping, PlayMove
from game.realtime.protocol.wire import CloseCode, decode, encode
from game.realtime.runtime import Runtime
from game.refusal import Refusal
from game.times import epoch_ms

logger = logging.getLogger(__name__)


class Consumer(AsyncWebsocketConsumer):
    """Subclasses name their messages in `decoder`, and may fill in `opened`, `settle` and `release`."""

    decoder: ClassVar[msgspec.json.Decoder[Any]] = msgspec.json.Decoder(Ping)
    identity: Identity | None = None
    is_open = has_acted = False
    language = settings.LANGUAGE_CODE  # A late refusal reads this, after the instance has been cleared.

    def __init__(self, runtime: Runtime) -> None:
        super().__init__()
        self.runtime = runtime
        self._is_leaving = False
        self.heard_at = monotonic()
        self._messages = TokenBucket(per_second=30, burst=200)
        self._networks_messages: TokenBucket | None = None
        self._sent = self._seen = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels would give each socket a Redis subscription, and each message a task and a thread hop.
        # The hub replaces the subscription, and the lanes make the thread hop needless.
        self.scope = scope
        self.base_send: Any = send
        self.handshake = Handshake.from_scope(scope)
        self.language = self.handshake.language
        self.wants_compact_standings = self.handshake.query.get("standings") == ["compact"]
        try:
            while (event := await receive())["type"] != "websocket.disconnect":
                if event["type"] == "websocket.connect":
                    await self.connect()
                elif self.is_open and not self._is_leaving:
                    await self.receive(event.get("text"), event.get("bytes"))
        except StopConsumer:
            pass
        finally:
            self._withdraw()
        await self.settle()
        # The consumer's helpers refer back to it, and such a cycle would wait for a full garbage collection.
        vars(self).clear()

    async def connect(self) -> None:
        if self.handshake.objection:
            logger.warning(
                "A socket from %s was refused: %s", self.handshake.address, self.handshake.objection
            )
            await super().close()
            raise StopConsumer
        await self.accept()
        self.is_open = True
        if not self.runtime.roster.admit(self, self.handshake.address, self.counted_in()):
            await self.refuse(
                Refusal("rate_limited", gettext_lazy("Too many connections come from your network."))
            )
            await self.close(CloseCode.TOO_MANY_SOCKETS)
            return
        self._networks_messages = self.counted_in().messages_of(self.handshake.address)
        try:
            await self.opened()
        except Refusal as refusal:
            await self.refuse(refusal)
            await self.close()

    def counted_in(self) -> IpLimits:
        """Returns the limits per IP address that apply to this kind of socket."""
        return self.runtime.roster.addresses

    async def opened(self) -> None:
        """Runs once the socket is accepted. A refusal from here closes it."""

    def release(self) -> None:
        """Leaves whatever the socket has joined.

        It runs when either side closes the socket, perhaps twice.
        """

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.heard_at = monotonic()
        if len(text_data or bytes_data or "") > MAX_FRAME_BYTES:
            await self.close()  # `serve` refuses these sooner; another ASGI server may not.
            return
        # A refusal would cost as much as the message, so a network that sends too many is slowed instead.
        if self._networks_messages and (seconds := self._networks_messages.borrow()):
            await asyncio.sleep(seconds)
        try:
            is_allowed = self._messages.take()
            message: Message = decode(self.decoder, text_data)
            if not is_allowed:
                seq = message.seq if isinstance(message, PlayMove) else None
                raise Refusal("rate_limited", gettext_lazy("Too many messages. Slow down a little."), seq)
            if not isinstance(message, Ping):
                self.has_acted = True
            await getattr(self, f"on_{message.__struct_config__.tag}")(message)
        except Refusal as refusal:
            await self.refuse(refusal)

    async def on_ping(self, ping: Ping) -> None:
        if ping.seen is not None:
            self._seen = min(ping.seen, self._sent)
        await self.reply(Pong(epoch_ms(timezone.now())))

    async def identify(self, guest_secret: str | None = None) -> int | None:
        """Returns the player's id, or None. The roster closes the socket if that identity later lapses."""
        cookies = self.handshake.cookies
        keys = cookies.get(settings.SESSION_COOKIE_NAME, ""), guest_secret or cookies.get(guests.COOKIE, "")
        if not self.identity and any(keys):
            self.identity = await self.runtime.lanes.requests.run(sessions.identify, *keys)
        return self.identity.player_id if self.identity else None

    @property
    def player_kind(self) -> PlayerKind:
        # Of the boards that people play on, only an embedded one asks that no cookie be read.
        if self.handshake.query.get("guest") == ["1"]:
            return PlayerKind.EMBED
        if not self.identity:
            return PlayerKind.VISITOR
        return PlayerKind.ACCOUNT if self.identity.name else PlayerKind.GUEST

    async def sign_out(self) -> None:
        await self.refuse(
            Refusal("no_game", gettext_lazy("You have signed out, or your account has changed."))
        )
        await self.close(CloseCode.ACCOUNT_CHANGED)

    async def settle(self) -> None:
        """Waits until all that the socket has accepted is stored."""

    async def ask_to_reconnect(self) -> None:
        """Stores the accepted moves and asks the client to reconnect. It then resends any that had no ack."""
        if self.is_open:
            self._is_leaving = True
            await self.settle()
            await self.close(CloseCode.RESTARTING)

    @property
    def is_keeping_up(self) -> bool:
        """Whether the client reads fast enough to be sent optional frames, such as standings."""
        return self._sent - self._seen <= UNREAD_TO_WITHHOLD

    async def refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        with translation.override(self.language):
            message = str(refusal)
        await self.reply(Error(refusal.code, message, refusal.seq))

    async def reply(self, frame: msgspec.Struct) -> None:
        await self.push(encode(frame))

    async def push(self, text: str) -> None:
        if not self.is_open:
            return
        self._sent += 1
        try:
            await self.base_send({"type": "websocket.send", "text": text})
        except Disconnected:
            return  # Daphne raises this between a client's close frame and telling us of it.
        if self._sent - self._seen > UNREAD_TO_CLOSE:
            await self.close(CloseCode.UNRESPONSIVE)

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        if self.is_open:
            self._withdraw()
            await super().close(code and int(code), reason)

    def _withdraw(self) -> None:
        self.is_open = False
        self.runtime.roster.discard(self)
        # A handler that was waiting when the socket closed may have joined something since.
        self.release()
