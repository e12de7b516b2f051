"""Messages and frames as text, and the codes that a socket closes with."""

from enum import IntEnum
from typing import TypeVar

import msgspec
from django.utils.translation import gettext_lazy

from game.refusal import Refusal

Decoded = TypeVar("Decoded")


class CloseCode(IntEnum):
    """Close codes that mirror the standard ones from 4000, as Daphne allows only 1000 and 3000 to 4999."""

    ACCOUNT_CHANGED = 4001
    UNRESPONSIVE = 4008
    RESTARTING = 4012
    TOO_MANY_SOCKETS = 4029


def decode(decoder: msgspec.json.Decoder[Decoded], text: str | None) -> Decoded:
    if text is None:
        raise Refusal("bad_message", gettext_lazy("Messages are JSON in text frames."))
    try:
        return decoder.decode(text)
    except (ValueError, RecursionError) as error:
        # The library's message may quote the input, which a hostile client could make long.
        message = gettext_lazy("That message cannot be read. %(detail)s.")
        raise Refusal("bad_message", message, detail=str(error)[:200]) from None


def encode(frame: msgspec.Struct | None) -> str:
    return msgspec.json.encode(frame).decode()


def with_you(shared: str, you: msgspec.Struct | None) -> str:
    """Adds one viewer's own part to a frame that was encoded once for all."""
    return f'{shared[:-1]},"you":{encode(you)}}}'
