"""On SQLite, a page's write waits for a turn on the thread that stores the worker's moves.

SQLite has one write lock and no queue for it: whoever finds it taken sleeps and tries again, for longer each
time. So a stream of forms could keep moves waiting for good. With turns, a move waits for one write at most.

Turns only give an order. SQLite's lock still protects the data, so either side goes on if it waits too long.
"""

import asyncio
import gc
import re
import sqlite3
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from typing import Any, ClassVar

from django.db import connection
from django.db.backends.sqlite3.base import SQLiteCursorWrapper

from game.realtime.runtime import Runtime
from pyramid_site.pages.live_site import AskFromThread

LONGEST_WAIT_SECONDS = 2
LONGEST_TURN_SECONDS = 1
# How long a thread of the page process waits for another to give up the interpreter. Python's 5 ms would be
# paid after every query, so it is shorter, and far shorter while moves may be waiting too.
USUAL_SWITCH_SECONDS, HURRIED_SWITCH_SECONDS = 0.001, 0.00005

_WRITE = re.compile(r"\s*(BEGIN|INSERT|UPDATE|DELETE|REPLACE)", re.IGNORECASE)

# In the worker

_turn_ended: threading.Event | None = None  # It exists from the request for a turn until the turn's end.


def is_page_writing() -> bool:
    return _turn_ended is not None


def end_turn() -> None:
    global _turn_ended
    if _turn_ended:
        _turn_ended.set()
    _turn_ended = None


async def _begin(runtime: Runtime) -> None:
    global _turn_ended
    loop, begun = asyncio.get_running_loop(), asyncio.Event()
    _turn_ended = ended = threading.Event()

    def stand_aside() -> None:
        loop.call_soon_threadsafe(begun.set)
        ended.wait(LONGEST_TURN_SECONDS)

    standing_aside = runtime.tasks.spawn(runtime.lanes.commits.run_when_available(stand_aside))
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            await begun.wait()
    except TimeoutError:
        standing_aside.cancel()


async def _end(_runtime: Runtime) -> None:
    end_turn()


# In the page process

_one_asks_at_a_time = threading.Lock()  # So that moves never queue behind several pages.


def take_turns(ask: AskFromThread) -> None:
    """Makes every connection that this process opens from now on take turns to write."""
    sys.setswitchinterval(USUAL_SWITCH_SECONDS)
    if connection.vendor == "sqlite":
        _Connection.ask = staticmethod(ask)
        connection.settings_dict["OPTIONS"]["factory"] = _Connection


class _Connection(sqlite3.Connection):
    ask: ClassVar[AskFromThread]
    _has_turn = False

    def cursor(self, factory: Any = sqlite3.Cursor) -> Any:
        return super().cursor(_Cursor if factory is SQLiteCursorWrapper else factory)

    def begin_turn_for(self, query: str) -> None:
        begins_to_write = not self._has_turn and not self.in_transaction and _WRITE.match(query)
        if begins_to_write and _one_asks_at_a_time.acquire(timeout=LONGEST_WAIT_SECONDS):
            self._has_turn = True
            # A collection stops every thread for up to a quarter of a second, so it waits for the turn's end.
            gc.disable()
            sys.setswitchinterval(HURRIED_SWITCH_SECONDS)
            self.ask(_begin).result()

    def end_turn_if_done(self) -> None:
        if self._has_turn and not self.in_transaction:
            self._has_turn = False
            wait([self.ask(_end)])
            sys.setswitchinterval(USUAL_SWITCH_SECONDS)
            gc.enable()
            _one_asks_at_a_time.release()

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self.end_turn_if_done()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self.end_turn_if_done()

    def close(self) -> None:
        if self._has_turn:
            self.rollback()
        super().close()


class _Cursor(SQLiteCursorWrapper):
    connection: _Connection

    def execute(self, query: str, params: Any = None) -> Any:
        with self._in_turn(query):
            return super().execute(query, params)

    def executemany(self, query: str, param_list: Any) -> Any:
        with self._in_turn(query):
            return super().executemany(query, param_list)

    def close(self) -> None:
        super().close()
        self.connection.end_turn_if_done()

    @contextmanager
    def _in_turn(self, query: str) -> Iterator[None]:
        try:
            self.connection.begin_turn_for(query)
            yield
        finally:
            # A write that returns rows holds the lock until they are read, so its turn ends in `close`.
            if not self.description:
                self.connection.end_turn_if_done()
