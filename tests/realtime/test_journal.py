import asyncio

import pytest
from django.db import connection

from game.realtime import database
from game.realtime.journal import Journal
from game.services import attempts


@pytest.fixture
def two_attempts(ada):
    return [attempts.start(ada.pk, deal).attempt for deal in (1, 2)]


@pytest.mark.postgres
async def test_a_row_that_the_database_rejects_fails_no_other_players_move(two_attempts):
    good, bad = two_attempts
    journal, outcomes = Journal(), asyncio.Queue()
    journal.add(attempts.Entry(bad.pk, 1, 1, "too long", 0), outcomes.put)
    journal.add(attempts.Entry(good.pk, 1, 1, "turn", 0), outcomes.put)
    assert [await outcomes.get(), await outcomes.get()] == [False, True]
    assert await database.commits.run(good.timed_log) == [("turn", 0)]
    await database.commits.run(lambda: connection.close())
