from typing import Literal, TypeAlias

Reason: TypeAlias = Literal[
    "no_such_room",
    "room_expired",
    "room_full",
    "room_locked",
    "removed",
    "bad_name",
    "not_allowed",
    "no_ghost",
    "rate_limited",
]


class RoomError(Exception):
    """The message is for a player."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def expired() -> RoomError:
    return RoomError("room_expired", "This room has expired. A room closes after a day without use.")
