"""The game that a socket is refereeing."""

import datetime as dt
from dataclasses import dataclass, field
from typing import Any, Self

from django.utils import timezone

from game.engine import Game, IllegalMove, Move
from game.models import Attempt
from game.realtime.limits import MAX_LOG
from game.services.attempts import MILLISECOND, Progress


@dataclass(slots=True, eq=False)
class Run:
    """Runs ahead of the database by the moves that are waiting in the journal."""

    deal: int
    game: Game
    started_at: dt.datetime
    daily: dt.date | None = None
    attempt_id: int | None = None  # None while nothing is stored, as for a guest
    lease: int = 0
    assisted: bool = False
    last_move_ms: int = 0
    lost_at_ms: int | None = None
    result: dict[str, Any] = field(default_factory=dict)  # what the player is told of a win
    is_taken_over: bool = False

    @classmethod
    def of(cls, progress: Progress) -> Self:
        attempt = progress.attempt
        run = cls(
            attempt.deal, progress.game, attempt.started_at, attempt.daily_id, attempt.pk, attempt.lease
        )
        run.assisted, run.last_move_ms = attempt.assisted, progress.last_move_ms
        if attempt.status == Attempt.Status.LOST and attempt.finished_at:
            run.lost_at_ms = (attempt.finished_at - attempt.started_at) // MILLISECOND
        return run

    @property
    def status(self) -> str:
        return "lost" if self.lost_at_ms is not None else self.game.position.status

    @property
    def is_over(self) -> bool:
        return self.lost_at_ms is not None or not self.game.position.left

    def play(self, move: Move, at_ms: int) -> None:
        if self.lost_at_ms is not None:
            raise IllegalMove("This attempt has ended.")
        if len(self.game.log) >= MAX_LOG:
            raise IllegalMove(f"A game holds {MAX_LOG:,} moves at most.")
        self.game, self.last_move_ms = self.game.play(move), at_ms

    def elapsed_ms(self) -> int:
        if self.is_over:
            return self.last_move_ms if self.lost_at_ms is None else self.lost_at_ms
        # Entries' times never fall, even if the wall clock steps back.
        return max(self.last_move_ms, (timezone.now() - self.started_at) // MILLISECOND)
