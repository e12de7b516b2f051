"""What the page process does around a write. The worker's side is tested in tests/faults."""

import gc
import sqlite3
import sys
from concurrent.futures import Future
from contextlib import closing

import pytest
from django.db.backends.sqlite3.base import SQLiteCursorWrapper

from pyramid_site.page_process import write_turns


@pytest.fixture
def asked(monkeypatch):
    """Each call to the worker, and whether the garbage collector could run meanwhile."""
    calls, interval = [], sys.getswitchinterval()

    def ask(function):
        calls.append((function.__name__, gc.isenabled()))
        answer = Future()
        answer.set_result(None)
        return answer

    monkeypatch.setattr(write_turns._Connection, "ask", staticmethod(ask), raising=False)
    yield calls
    sys.setswitchinterval(interval)


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_transaction_takes_one_turn_with_no_garbage_collection_in_it(asked, ending):
    with closing(
        sqlite3.connect(":memory:", isolation_level=None, factory=write_turns._Connection)
    ) as database:
        cursor = database.cursor(SQLiteCursorWrapper)
        cursor.execute("CREATE TABLE notes (text UNIQUE)")
        cursor.execute("BEGIN IMMEDIATE")
        cursor.execute("INSERT INTO notes VALUES ('a')")
        with pytest.raises(sqlite3.IntegrityError):
            cursor.execute("INSERT INTO notes VALUES ('a')")
        assert asked == [("_begin", False)]
        getattr(database, ending)()
    assert asked == [("_begin", False), ("_end", False)]
    assert gc.isenabled()
