"""How far each racer of one round has got, as this process knows it."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from django.utils import timezone

from game.engine import Move
from game.engine.rules import PYRAMID_SIZE
from game.models import Attempt, RoundEntry
from game.services.rooms.ranking import RoundResult, round_places
from game.services.rooms.rounds import GHOST
from game.services.rooms.state import RoomState
from game.times import MILLISECOND

# An attempt's id, the length of its log, and its cards left.
Mark: TypeAlias = tuple[int, int, int]


_NO_LOG: tuple[tuple[Move, ...], Sequence[int]] = ((), ())


class Track:
    """Holds each racer's progress. Updates arrive in any order, so the longest log counts as the newest."""

    def __init__(self) -> None:
        self._marks: dict[int, tuple[int, int]] = {}
        self._logs: dict[int, tuple[tuple[Move, ...], Sequence[int]]] = {}  # with each entry's time

    def note(self, marks: Iterable[Mark]) -> None:
        for attempt_id, length, left in marks:
            if length > self.length_of(attempt_id):
                self._marks[attempt_id] = (length, left)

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
        showings = {seat_id: self._showing(entry) for seat_id, entry in state.entries.items()}
        places = round_places(showings)
        if state.recording:
            showings[GHOST] = _ghost_showing(state)
        order = round_places(showings)
        if state.kind.pacer_takes_place:
            places = order
        return [(seat_id, places.get(seat_id, 0), showings[seat_id].left) for seat_id in order]

    def _showing(self, entry: RoundEntry) -> RoundResult:
        attempt = entry.attempt
        if attempt.is_open:
            return RoundResult(self._marks.get(attempt.pk, (0, PYRAMID_SIZE))[1])
        return result_of(entry)


def result_of(ended: RoundEntry) -> RoundResult:
    return RoundResult(ended.attempt.left, ended.attempt.time_ms, ended.is_forfeit)


def _ghost_showing(state: RoomState) -> RoundResult:
    assert state.round and state.recording
    elapsed_ms = max(0, (timezone.now() - state.round.starts_at) // MILLISECOND)
    passed = bisect_right(state.recording.progress, elapsed_ms, key=lambda step: step[0])
    left = state.recording.progress[passed - 1][1] if state.is_running else 0
    return RoundResult(left, None if left else state.recording.time_ms)
