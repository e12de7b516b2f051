"""What `/live/` and its socket say to each other. static/js/live/recording.js describes the fields."""

import datetime as dt
from typing import Literal

import msgspec
from msgspec import Struct

from game.engine import Card, Move
from game.realtime.protocol.messages import Message, Ping


class Follow(Message, tag="follow"):
    racer: int | None


class ListRacers(Message, tag="racers"):
    pass


decoder = msgspec.json.Decoder(Follow | ListRacers | Ping)


class SentRun(Struct, array_like=True):
    id: int
    name: str
    kind: str
    place: int | None
    before: tuple[int, int]
    skipped: int  # how many entries the viewer has been sent already
    entries: list[tuple[Move, int]]


class RecordingNews(Struct, tag="recording"):
    kind: Literal["live", "recording", "computers"]
    round: int | None
    day: dt.date | None
    zero_at: int
    cards: tuple[Card, ...] | None
    length_ms: int
    runs: list[SentRun]
    racing: int = 0
    playing: list[int] = []
    podium: list[tuple[int | None, str, int, int]] = []
    next_cup_at: int | None = None


class Followed(Struct, tag="followed"):
    zero_at: int
    run: SentRun


class Racers(Struct, tag="racers"):
    racers: list[tuple[int, str]]
