from typing import Protocol

from msgspec import Struct

from accounts.sessions import Identity
from game.models import PlayerKind
from game.refusal import Refusal


class Peer(Protocol):
    """A socket, as the code behind the consumers sees it."""

    identity: Identity | None
    is_open: bool
    language: str
    heard_at: float
    has_acted: bool  # Whether it has sent more than pings since the roster last looked.
    wants_compact_standings: bool

    @property
    def is_keeping_up(self) -> bool: ...
    @property
    def player_kind(self) -> PlayerKind: ...
    async def push(self, text: str) -> None: ...
    async def reply(self, frame: Struct) -> None: ...
    async def refuse(self, refusal: Refusal) -> None: ...
    async def close(self, code: int | None = None) -> None: ...
    async def sign_out(self) -> None: ...
    async def ask_to_reconnect(self) -> None: ...
