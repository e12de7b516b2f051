"""The one way to say no. A socket sends it as an `error` frame, and a view as a response."""

from typing import Any, Literal, TypeAlias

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
    "not_stored",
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
    """The code is for programs and the message for a person. `seq` names the move that is refused.

    A refusal is often raised on a thread that serves many readers. So its message is a lazy translation, and
    `str` fills in the `values` once the reader's language is active.
    """

    def __init__(self, code: Code, message: object, seq: int | None = None, **values: object) -> None:
        super().__init__(message)
        self.code, self.seq, self._values = code, seq, values

    def __str__(self) -> str:
        return str(self.args[0]) % self._values if self._values else str(self.args[0])

    def __reduce__(self) -> tuple[Any, ...]:
        """Lets a refusal be pickled for another process. By default it would be remade without its code."""
        return Exception.__new__, (type(self), *self.args), vars(self)
