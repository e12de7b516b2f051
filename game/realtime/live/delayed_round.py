"""One round of a public cup as its viewers see it: who leads, and which moves they may be sent so far."""

from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice

from django.utils import timezone

from game.engine import deal_cards
from game.engine.history import cards_left_along
from game.engine.rules import PYRAMID_SIZE
from game.models.attempt import TimedLog
from game.realtime.process.lanes import Lane
from game.realtime.protocol.live_frames import RecordingNews, SentRun
from game.services import live
from game.services.rooms.ranking import CAP_MS, CupRounds, cup_places, cup_total
from game.times import MILLISECOND, epoch_ms

LEADERS = 8
BOARDS = 3
BUFFER_MS = live.BUFFER // MILLISECOND
# Each reading gets half a minute ahead of the viewers. The next begins when this little of it is left.
READ_AHEAD_MS = 12_000
GAMES_READ_AT_ONCE = 250


@dataclass(slots=True)
class Run:
    racer: live.Racer
    attempt_id: int | None
    moves: live.Moves
    lefts: Sequence[int] = (PYRAMID_SIZE,)  # at the start, and after each entry

    def rounds_at(self, at_ms: int) -> CupRounds:
        """Returns the racer's results in the cup, had this round ended then."""
        left = self.lefts[bisect_right(self.moves.times, at_ms)]
        this_round = {"left": left, "time_ms": None if left else self.moves.times[-1]}
        return [*self.racer.earlier_rounds, this_round]

    def has_moves_after(self, at_ms: int) -> bool:
        return bool(self.moves.times) and self.moves.times[-1] > at_ms


class DelayedRound:
    def __init__(self, cup: live.DelayedCup, racers: list[tuple[live.Racer, int | None]]) -> None:
        self.cup = cup
        self.runs = {
            racer.id: Run(racer, attempt_id, live.Moves(is_over=not attempt_id))
            for racer, attempt_id in racers
        }
        self._cards = deal_cards(cup.deal)
        self._read_to_ms = self._sent_to_ms = -BUFFER_MS
        self._places: dict[int, int] = {}
        # A viewer's clock is up to two frames behind, so those who led in either of them are still sent.
        self._leaders: deque[list[int]] = deque(maxlen=3)

    def _seen_ms(self) -> int:
        return (timezone.now() - self.cup.zero_at) // MILLISECOND

    async def read_ahead(self, lane: Lane) -> None:
        """Reads the games that have not ended, if the viewers are about to catch up with the last reading."""
        if self._seen_ms() + BUFFER_MS + READ_AHEAD_MS < self._read_to_ms:
            return
        read_to_ms = (timezone.now() - self.cup.starts_at) // MILLISECOND
        unfinished = [run for run in self.runs.values() if not run.moves.is_over]
        for first in range(0, len(unfinished), GAMES_READ_AT_ONCE):
            batch = {run.attempt_id or 0: run for run in unfinished[first : first + GAMES_READ_AT_ONCE]}
            for attempt_id, moves, lefts in await lane.run(self._read, list(batch)):
                batch[attempt_id].moves, batch[attempt_id].lefts = moves, lefts
        self._read_to_ms = read_to_ms

    def _read(self, attempt_ids: list[int]) -> list[tuple[int, live.Moves, list[int]]]:
        return [
            (attempt_id, moves, cards_left_along(self._cards, moves.log.split()))
            for attempt_id, moves in live.moves_of(attempt_ids).items()
        ]

    def advance(self) -> RecordingNews:
        """Moves on to the present, and returns the frame for it. It makes no query."""
        seen_ms = self._seen_ms()
        self._sent_to_ms = seen_ms + BUFFER_MS
        # As at the break, a time that is held for staff has no place.
        runs = {run_id: run for run_id, run in self.runs.items() if not run.moves.is_held}
        self._places = cup_places({run_id: run.rounds_at(self._sent_to_ms) for run_id, run in runs.items()})
        order = list(dict.fromkeys(chain(self._places, runs)))
        self._leaders.appendleft(order[:LEADERS])
        # The leaders finish first, so the best of those who are still playing are sent too.
        playing = list(islice((run_id for run_id in order if runs[run_id].has_moves_after(seen_ms)), BOARDS))
        sent = dict.fromkeys(chain(*self._leaders, playing))
        return RecordingNews(
            kind="live",
            round=self.cup.round_number,
            day=None,
            zero_at=epoch_ms(self.cup.zero_at),
            cards=self._cards if self._sent_to_ms >= 0 else None,
            length_ms=CAP_MS,
            runs=[self.sent_run(run_id) for run_id in sent if run_id in runs],
            racing=sum(not run.moves.is_over or run.has_moves_after(seen_ms) for run in runs.values()),
            playing=playing,
            podium=[(entry.rank, entry.name, entry.left, entry.time_ms) for entry in self.cup.podium],
        )

    def sent_run(self, run_id: int) -> SentRun:
        """Returns as much of a run as a viewer may have by now."""
        racer, moves = self.runs[run_id].racer, self.runs[run_id].moves
        due = moves.times[: bisect_right(moves.times, self._sent_to_ms)]
        return sent_run(racer, list(zip(moves.log.split(), due, strict=False)), self._places.get(run_id))


def sent_run(racer: live.Racer, entries: TimedLog, place: int | None = None) -> SentRun:
    return SentRun(racer.id, racer.name, racer.kind, place, cup_total(racer.earlier_rounds), 0, entries)
