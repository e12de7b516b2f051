"""The game that a referee is judging."""

import datetime as dt
from dataclasses import dataclass, field

from django.utils import timezone
from msgspec.structs import asdict

from game.engine import Game, IllegalMove, Move, Position
from game.engine.errors import gettext_noop
from game.models import Attempt, PlayerKind
from game.models.daily import Phase, phase_of
from game.realtime.protocol.frames import Ack, GameState, Result
from game.times import MILLISECOND


@dataclass(slots=True, eq=False)
class Run:
    """A game in memory. It is ahead of the database by the moves that are waiting in the journal."""

    deal: int
    game: Game
    started_at: dt.datetime
    daily: dt.date | None = None
    attempt_id: int | None = None  # None while nothing is stored, as for a visitor
    lease: int = 0
    slot: str = ""  # names one player at one deal, or one seat; only one run may hold it
    cap_at: dt.datetime | None = None
    assisted: bool = False
    coached: bool = False  # True if a visitor has given up the day's rank
    token: str = ""  # identifies a visitor's game
    is_timed: bool = True  # False for a visitor's game that was resumed without its clock
    counts: bool = True  # False for an `unranked` start
    played_by: PlayerKind = PlayerKind.VISITOR  # for the daily counts
    trail: list[Position] = field(default_factory=list)  # the position after each entry of the log
    saved: int = 0  # how many entries are committed
    times: list[int] = field(default_factory=list)
    lost_at_ms: int | None = None
    result: Result = field(default_factory=Result)
    ended_as: Attempt | None = None  # its attempt, once that is stored with its result
    is_taken_over: bool = False
    failed_to_store: bool = False  # if so, that error is why it lost its hold, and no other socket has it

    @property
    def status(self) -> str:
        return "lost" if self.lost_at_ms is not None else self.game.position.status

    @property
    def is_won(self) -> bool:
        return not self.game.position.pyramid

    @property
    def is_over(self) -> bool:
        return self.lost_at_ms is not None or self.is_won

    @property
    def is_racing_the_daily(self) -> bool:
        """Whether it began on its deal's day, and that day has not closed."""
        return self.daily == self.started_at.date() and phase_of(self.started_at.date()) != Phase.CLOSED

    @property
    def last_move_ms(self) -> int:
        return self.times[-1] if self.times else 0

    @property
    def saved_position(self) -> Position:
        """The position after the committed entries, which is all that other players are shown."""
        return self.trail[self.saved - 1] if self.saved else self.game.positions[0]

    def play(self, move: Move, at_ms: int) -> None:
        if self.lost_at_ms is not None:
            raise IllegalMove(gettext_noop("This attempt has ended."))
        self.game = self.game.play(move)
        self.times.append(at_ms)
        self.trail.append(self.game.position)

    def lose(self, at: dt.datetime) -> None:
        self.lost_at_ms = max(self.last_move_ms, (at - self.started_at) // MILLISECOND)

    def stop_at_cap(self) -> None:
        """Marks the run as lost once its time is up. The process that ends the round stores the result."""
        if self.cap_at and not self.is_over and timezone.now() >= self.cap_at:
            self.lose(self.cap_at)

    def elapsed_ms(self) -> int:
        if self.is_over:
            return self.last_move_ms if self.lost_at_ms is None else self.lost_at_ms
        # Entries' times never fall, even if the wall clock steps back.
        return max(self.last_move_ms, (timezone.now() - self.started_at) // MILLISECOND)

    def ack(self, seq: int) -> Ack:
        position = self.trail[seq - 1]
        return Ack(seq, position.left, position.status, **({} if position.pyramid else asdict(self.result)))

    def describe(self) -> GameState:
        return GameState(
            id=self.attempt_id,
            deal=self.deal,
            daily=self.daily,
            passes=self.game.position.passes,
            cards=self.game.position.cards,
            log=self.game.log,
            elapsed_ms=self.elapsed_ms(),
            status=self.status,
            assisted=self.assisted,
            **asdict(self.result),
        )
