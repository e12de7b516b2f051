"""What clients may send, and the codes that they get back. docs/protocol.md describes the messages."""

import datetime as dt
from enum import IntEnum
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec

from game.realtime.limits import MAX_LOG
from game.services.rooms.errors import Reason

ErrorCode: TypeAlias = Literal[
    "bad_message",
    "illegal_move",
    "out_of_step",
    "no_game",
    "no_such_deal",
    "rate_limited",
    "unavailable",
    "taken_over",
]
Decoded = TypeVar("Decoded")


class CloseCode(IntEnum):
    """Daphne lets only 1000 and 3000 to 4999 through, so these echo the standard codes from 4000."""

    ACCOUNT_CHANGED = 4001
    UNRESPONSIVE = 4008
    RESTARTING = 4012
    TOO_MANY_SOCKETS = 4029


class Refusal(Exception):
    """Raised by a handler to answer with an `error`. The message is for a person."""

    def __init__(self, code: ErrorCode | Reason, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.frame = {"type": "error", "code": code, "message": message, **details}


class Message(msgspec.Struct, tag_field="type"):
    """A consumer handles each kind in a method named `on_` and the tag."""


class Start(Message, tag="start"):
    daily: str | None = None
    deal: int | None = None
    random: Literal["winnable", "any"] | None = None
    passes: Literal[1, 3] = 3
    fresh: bool = False
    resume: Annotated[int, msgspec.Meta(ge=1, lt=2**53)] | None = None
    log: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_LOG)] | None = None
    clock: str | None = None
    unranked: bool = False

    def __post_init__(self) -> None:
        if [self.daily, self.deal, self.random].count(None) != 2:
            raise ValueError("A start names exactly one of daily, deal and random")
        if self.daily is not None and self.passes != 3:
            raise ValueError("The daily has three passes")


class PlayMove(Message, tag="move"):
    seq: int
    move: str


class GiveUp(Message, tag="give_up"):
    pass


class AskHint(Message, tag="hint"):
    pass


class Ping(Message, tag="ping"):
    seen: Annotated[int, msgspec.Meta(ge=0)] | None = None


def decode(decoder: msgspec.json.Decoder[Decoded], text: str | None) -> Decoded:
    if text is None:
        raise Refusal("bad_message", "Messages are JSON in text frames.")
    try:
        return decoder.decode(text)
    except (ValueError, RecursionError) as error:
        # The library's message may quote the input, which a hostile client could make long.
        raise Refusal("bad_message", f"That message cannot be read. {str(error)[:200]}.") from None


def encode(frame: Any) -> str:
    return msgspec.json.encode(frame).decode()


def epoch_ms(moment: dt.datetime) -> int:
    return int(moment.timestamp() * 1000)
