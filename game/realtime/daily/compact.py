"""Standings for `?standings=compact`: rows are lists, and what is unchanged is left out."""

from math import inf
from time import monotonic
from typing import Any

import msgspec
from msgspec.structs import asdict, astuple

from game.realtime.protocol.frames import OwnStanding, Standings

# A client that has missed a frame gets a whole one after this long at most.
WHOLE_EVERY_SECONDS = 15

Parts = dict[str, msgspec.Raw]


def parts_of(standings: Standings) -> Parts:
    """Encodes each field of the standings, once for all viewers."""
    return {name: _encoded(value) for name, value in asdict(standings).items()}


class Reader:
    """Remembers what one socket has been sent, and makes frames that hold only the changes."""

    def __init__(self) -> None:
        self._sent: Parts = {}
        self._whole_at = self.sent_at = -inf

    @property
    def is_due_a_whole_frame(self) -> bool:
        return monotonic() - self._whole_at > WHOLE_EVERY_SECONDS

    def frame(self, shared: Parts, you: OwnStanding | None) -> str:
        parts = shared | {
            "you": _encoded(you and {**asdict(you), "near": [astuple(row) for row in you.near]})
        }
        head: dict[str, Any] = {"type": "standings"}
        if self.is_due_a_whole_frame:
            self._sent, self._whole_at, head["whole"] = {}, monotonic(), True
        elif you and you.place:
            del parts["live"]  # It changes with every frame, and a racer has their neighbours instead.
        changed = {name: part for name, part in parts.items() if self._sent.get(name) != part}
        self._sent, self.sent_at = self._sent | changed, monotonic()
        return msgspec.json.encode(head | changed).decode()


def _encoded(value: Any) -> msgspec.Raw:
    return msgspec.Raw(
        msgspec.json.encode([astuple(row) for row in value] if isinstance(value, list) else value)
    )
