"""How far each racer of one round has got, as this process knows it."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from django.utils import timezone

from game.engine import Move
from game.engine.rules import PYRAMID_SIZE
from game.models import Attempt, RoundEntry
from game.services.rooms.ranking import RoundResult, round_places
from game.services.rooms.rounds import GHOST
from game.services.rooms.state import RoomState
from game.times import MILLISECOND, epoch_ms, from_epoch_ms

# An attempt's id, the length of its log, and its cards left.
Mark: TypeAlias = tuple[int, int, int]


class Finish(NamedTuple):
    """The fields of an attempt that its end has changed, as plain data for the hub."""

    attempt_id: int
    status: str
    review: str
    left: int
    time_ms: int | None
    finished_at_ms: int
    log: str
    times: list[int]

    @classmethod
    def of(cls, ended: Attempt) -> "Finish":
        assert ended.finished_at
        result = str(ended.status), str(ended.review), ended.left, ended.time_ms
        return cls(ended.pk, *result, epoch_ms(ended.finished_at), ended.log, ended.times)

    def apply_to(self, attempt: Attempt) -> None:
        attempt.status, attempt.review = self.status, self.review
        attempt.left, attempt.time_ms = self.left, self.time_ms
        attempt.finished_at, attempt.log, attempt.times = (
            from_epoch_ms(self.finished_at_ms),
            self.log,
            self.times,
        )


_NO_LOG: tuple[tuple[Move, ...], Sequence[int]] = ((), ())


class Track:
    """Holds each racer's progress. Updates arrive in any order, so the longest log counts as the newest."""

    def __init__(self) -> None:
        self.edition = 0  # Rises with each change.
        self._heard_of: set[int] = set()
        self._finishes: dict[int, Finish] = {}
        self._marks: dict[int, tuple[int, int]] = {}
        self._logs: dict[int, tuple[tuple[Move, ...], Sequence[int]]] = {}  # with each entry's time

    def note(self, marks: Iterable[Mark]) -> None:
        for attempt_id, length, left in marks:
            if length > self.length_of(attempt_id):
                self._marks[attempt_id] = (length, left)
                self._heard_of.add(attempt_id)
                self.edition += 1

    def note_finish(self, finish: Finish) -> None:
        self._finishes[finish.attempt_id] = finish
        self.edition += 1

    @property
    def finish_count(self) -> int:
        return len(self._finishes)

    def with_finishes(self, state: RoomState) -> RoomState:
        """Ends the games in the state that are known to be over. A finish does not raise the revision."""
        for entry in state.entries.values():
            if entry.attempt.is_open and (finish := self._finishes.get(entry.pk)):
                finish.apply_to(entry.attempt)
        return replace(state)  # A copy has no cached deadlines.

    def quiet_games(self, state: RoomState) -> dict[int, int]:
        """Returns the length of each open game's log that has not grown since this was last called."""
        heard_of, self._heard_of = self._heard_of, set()
        unfinished = (entry.pk for entry in state.entries.values() if entry.attempt.is_open)
        return {pk: self.length_of(pk) for pk in unfinished if pk not in heard_of}

    def learn(self, attempt_id: int, log: tuple[Move, ...], times: Sequence[int], left: int) -> None:
        self.note([(attempt_id, len(log), left)])
        if len(log) >= len(self._logs.get(attempt_id, _NO_LOG)[0]):
            self._logs[attempt_id] = (log, times)

    def length_of(self, attempt_id: int) -> int:
        return self._marks.get(attempt_id, (0, 0))[0]

    def log_of(self, attempt: Attempt, until_ms: int | None = None) -> Sequence[Move]:
        log = self._logs.get(attempt.pk, _NO_LOG)[0] if attempt.is_open else attempt.log.split()
        if until_ms is None:
            return log
        times = self._logs.get(attempt.pk, _NO_LOG)[1] if attempt.is_open else attempt.times
        return log[: bisect_right(times, until_ms)]

    def standings(self, state: RoomState) -> list[tuple[int, int, int]]:
        """Returns each racer's seat, place and cards left, best first."""
        results = {seat_id: self.result_so_far(entry) for seat_id, entry in state.entries.items()}
        recording = recording_result(state)
        shown = results | {GHOST: recording} if recording else results
        order = round_places(shown)
        places = round_places(results) if recording and not state.kind.pacer_takes_place else order
        return [(seat_id, places.get(seat_id, 0), shown[seat_id].left) for seat_id in order]

    def result_so_far(self, entry: RoundEntry) -> RoundResult:
        if entry.attempt.is_open:
            return RoundResult(self._marks.get(entry.attempt_id, (0, PYRAMID_SIZE))[1])
        return result_of(entry)


def result_of(ended: RoundEntry) -> RoundResult:
    return RoundResult(ended.attempt.left, ended.attempt.time_ms, ended.is_forfeit)


def recording_result(state: RoomState) -> RoundResult | None:
    """Returns how far the round's ghost or pacer has got, or None if it has neither."""
    if not (state.round and state.recording):
        return None
    elapsed_ms = max(0, (timezone.now() - state.round.starts_at) // MILLISECOND)
    passed = bisect_right(state.recording.progress, elapsed_ms, key=lambda step: step[0])
    left = state.recording.progress[passed - 1][1] if state.is_running else 0
    return RoundResult(left, None if left else state.recording.time_ms)
