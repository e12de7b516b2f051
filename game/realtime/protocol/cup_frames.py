"""What the server sends about a cup. docs/room-protocol.md describes the fields."""

from typing import Any

from msgspec import Struct

from game.realtime.protocol.room_frames import RatingNews


class CupRow(Struct):
    rank: int | None
    name: str
    guest: bool
    left: int
    time_ms: int
    moved: int


class OwnCupRow(CupRow):
    rounds: list[Any]
    rating: RatingNews | None


class CupNews(Struct, tag="cup"):
    id: str
    title: str
    phase: str
    public: bool
    held_up: bool
    starts_at: int
    round: int
    round_starts_at: int
    entered: int
    ranked: int
    standings: list[CupRow]


class CupPlace(Struct, tag="cup_place"):
    round: int
    place: int
    of: int
