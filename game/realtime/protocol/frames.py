"""What the server sends about a game or a day. A field that is UNSET is left out."""

import datetime as dt
from collections.abc import Mapping

from msgspec import UNSET, Struct, UnsetType

from game.engine import Card, Move, Status
from game.refusal import Code
from game.services.players.day_standing import DayStanding
from game.services.rivals.friends import Friends


class Error(Struct, tag="error", omit_defaults=True):
    code: Code
    message: str
    seq: int | None = None


class Pong(Struct, tag="pong"):
    now: int


class Result(Struct, kw_only=True):
    """What the end of a game adds to an `ack` or a `game`."""

    time_ms: int | UnsetType = UNSET
    moves: int | UnsetType = UNSET
    ranked: bool | UnsetType = UNSET
    unranked: str | UnsetType | None = UNSET
    rank: int | UnsetType | None = UNSET
    best_ms: int | UnsetType | None = UNSET
    would_rank: int | UnsetType | None = UNSET
    would_be_unranked: str | UnsetType | None = UNSET
    clubs: list[tuple[str, int]] | UnsetType = UNSET
    needs_proof: bool | UnsetType = UNSET
    first_try: tuple[int, int] | UnsetType = UNSET
    day: DayStanding | UnsetType = UNSET
    club_places: list[tuple[str, int, int]] | UnsetType = UNSET
    friends: Friends | UnsetType = UNSET
    earlier_best_ms: int | UnsetType | None = UNSET
    receipt: str | UnsetType = UNSET
    challenge: str | UnsetType = UNSET


class Ack(Result, tag="ack"):
    seq: int
    left: int
    status: Status


class GameState(Result, tag="game"):
    id: int | None
    deal: int | None
    daily: dt.date | None
    passes: int
    cards: tuple[Card, ...]
    log: tuple[Move, ...]
    elapsed_ms: int
    status: str
    assisted: bool
    clock: str | UnsetType = UNSET
    round: int | UnsetType = UNSET


class Hint(Struct, tag="hint"):
    seq: int
    move: Move | None
    winnable: bool | None
    undo: int | None
    clock: str | UnsetType = UNSET
    why: Mapping[str, object] | None = None


class LiveRow(Struct):
    name: str
    left: int
    elapsed_ms: int
    started_at: int
    guest: bool


class RankedRow(Struct):
    rank: int
    name: str
    time_ms: int
    moves: int
    attempt: int


class FinishRow(RankedRow):
    finished_at: int


class ResultRow(Struct):
    """A row of a day's first tries, or of either of a club's leaderboards."""

    rank: int
    name: str
    time_ms: int | None  # None for a first try that did not clear
    moves: int
    attempt: int | None
    left: int
    guest: bool = False


class NearRow(Struct, omit_defaults=True):
    name: str | None
    left: int
    place: int
    started_at: int
    member: bool = False  # of one of the viewer's clubs


class OwnStanding(Struct):
    place: int | None = None
    near: list[NearRow] = []
    rank: int | None = None
    time_ms: int | None = None
    moves: int | None = None
    first: ResultRow | None = None


class Standings(Struct, tag="standings"):
    date: dt.date
    deal: int
    now: int
    ends_at: int
    racing: int
    guests: int
    cleared: int
    live: list[LiveRow]
    best: list[RankedRow]
    recent: list[FinishRow]
    tried: int
    first_cleared: int
    first: list[ResultRow]


class ClubStandings(Struct, tag="club"):
    name: str
    date: dt.date
    now: int
    ends_at: int
    revision: int
    members: int
    racing: int
    live: list[LiveRow]
    first: list[ResultRow]
    best: list[ResultRow]
