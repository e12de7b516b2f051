"""The one way to say no. A socket sends it as an `error` frame, and a view as a response."""

from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "bad_message",
    "bad_name",
    "closed",
    "club_closed",
    "club_full",
    "illegal_move",
    "no_game",
    "no_such_club",
    "no_such_cup",
    "no_such_deal",
    "no_such_room",
    "not_allowed",
    "out_of_step",
    "rate_limited",
    "removed",
    "room_expired",
    "room_full",
    "room_locked",
    "suspended",
    "taken_over",
    "unavailable",
    "unsupported",
    "wrong_owner",
]


class Refusal(Exception):
    """The code is for programs and the message for a person. `seq` names the move that is refused."""

    def __init__(self, code: Code, message: str, seq: int | None = None) -> None:
        super().__init__(message)
        self.code, self.seq = code, seq
