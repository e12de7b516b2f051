"""The `room` frame for `?room=changes`, which leaves out the seats and racers that a socket has already."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from game.realtime.protocol.room_frames import RoomNews


class Changes:
    """Tracks which rows changed in each edition of the frame. A socket at edition 0 gets every row."""

    def __init__(self) -> None:
        self.edition = 0
        self._news: RoomNews | None = None
        self._rows: dict[tuple[str, int], tuple[Any, int]] = {}  # with the edition that last changed each
        self._frames: dict[int, str] = {}

    def add(self, news: RoomNews) -> None:
        self.edition, self._news, self._frames = self.edition + 1, news, {}
        rows: dict[tuple[str, int], Any] = {("seats", row.id): row for row in news.seats}
        rows |= {("racers", row.seat): row for row in news.racers}
        self._rows = {
            key: known if (known := self._rows.get(key)) and known[0] == row else (row, self.edition)
            for key, row in rows.items()
        }

    def since(self, edition: int) -> str:
        """Returns the frame for a socket that has that edition. An unchanged row is replaced by its id."""
        if edition not in self._frames:
            assert self._news
            lists: dict[str, list[Any]] = {"seats": [], "racers": []}
            for (name, row_id), (row, changed_in) in self._rows.items():
                lists[name].append(row if changed_in > edition else row_id)
            self._frames[edition] = msgspec.json.encode(
                {"type": "room"} | asdict(self._news) | lists
            ).decode()
        return self._frames[edition]
