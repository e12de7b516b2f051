"""What clients may send on the play socket."""

from typing import Annotated, Literal

import msgspec

from game.models.attempt import MAX_LOG


class Message(msgspec.Struct, tag_field="type"):
    """The base of all messages. A consumer handles each kind in a method named `on_<tag>`."""


class Start(Message, tag="start"):
    daily: str | None = None
    deal: int | None = None
    random: Literal["winnable", "any"] | None = None
    passes: Literal[1, 3] = 3
    fresh: bool = False
    resume: Annotated[int, msgspec.Meta(ge=1, lt=2**53)] | None = None
    log: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_LOG)] | None = None
    times: Annotated[tuple[int, ...], msgspec.Meta(max_length=MAX_LOG)] | None = None
    clock: str | None = None
    owner: Annotated[int, msgspec.Meta(ge=1, lt=2**31)] | Literal["guest"] | None = None
    unranked: bool = False
    coached: bool = False
    member: Annotated[str, msgspec.Meta(max_length=100)] | None = None
    difficulty: Literal["easy", "medium", "hard"] | None = None

    def __post_init__(self) -> None:
        if [self.daily, self.deal, self.random].count(None) != 2:
            raise ValueError("A start names exactly one of daily, deal and random")
        if self.daily is not None and self.passes != 3:
            raise ValueError("The daily has three passes")
        if self.difficulty and self.random != "winnable":
            raise ValueError("Only a random winnable deal has a difficulty to choose")


class PlayMove(Message, tag="move"):
    seq: int
    move: str


class GiveUp(Message, tag="give_up"):
    pass


class AskHint(Message, tag="hint"):
    pass


class Watch(Message, tag="watch"):
    daily: str


class Ping(Message, tag="ping"):
    seen: Annotated[int, msgspec.Meta(ge=0)] | None = None
