"""What the server sends about a room. docs/room-protocol.md describes the fields."""

from collections.abc import Sequence
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.engine import Card, Move
from game.refusal import Code


class Settings(Struct):
    passes: int
    difficulty: str
    cap_seconds: int
    rounds: int


class SeatRow(Struct):
    id: int
    name: str
    kind: Literal["account", "guest"]
    status: Literal["present", "away", "gone"]
    ready: bool
    points: int | None


class RoundNews(Struct):
    id: int
    number: int
    of: int
    passes: int
    starts_at: int
    cap_at: int
    deal: int | None


class RatingNews(Struct):
    score: int
    change: int
    provisional: bool


class RacerRow(Struct):
    seat: int
    name: str
    kind: Literal["account", "guest", "ghost"]
    status: str
    left: int | None
    time_ms: int | None
    place: int | None
    points: int = 0
    attempt: int | None = None
    held: bool = False
    computer: bool | UnsetType = UNSET
    forfeit: bool | UnsetType = UNSET
    rating: RatingNews | UnsetType = UNSET


class Obstacle(Struct):
    code: Code
    message: str


class OwnSeat(Struct):
    seat: int | None
    obstacle: Obstacle | None
    invite: str


class RoomNews(Struct, tag="room"):
    phase: str
    kind: Literal["private", "quick", "heat"]
    quick: bool
    locked: bool
    settings: Settings
    pacer: str
    host: int | None
    due_at: int | None
    ends_at: int | None
    seats: list[SeatRow]
    round: RoundNews | None
    racers: list[RacerRow]


class RoundProgress(Struct, tag="progress"):
    round: int
    racers: list[tuple[int, int, int]]


class WatchedBoard(Struct, tag="board"):
    seat: int | None
    passes: int | UnsetType = UNSET
    cards: tuple[Card, ...] | UnsetType = UNSET
    log: Sequence[Move] | UnsetType = UNSET
