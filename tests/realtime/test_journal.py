import asyncio

import pytest
from django.db import connection

from game.realtime import database, journal
from game.services import attempts
from tests.harness.players import play_all_but_the_win
from tests.vectors import WINNABLE_DEAL


@pytest.fixture
def two_attempts(ada):
    return [attempts.start(ada.pk, deal).attempt for deal in (1, 2)]


@pytest.mark.postgres
async def test_a_row_that_the_database_rejects_fails_no_other_players_move(two_attempts):
    good, bad = two_attempts
    rejected, taken = attempts.Entry(bad.pk, 1, 1, "too long", 0), attempts.Entry(good.pk, 1, 1, "turn", 0)
    assert await asyncio.gather(*map(journal.moves.commit, (rejected, taken))) == [None, True]
    assert await database.commits.run(good.timed_log) == [("turn", 0)]
    await database.commits.run(lambda: connection.close())


@pytest.fixture
def last_move(ada):
    return play_all_but_the_win(attempts.start(ada.pk, WINNABLE_DEAL).attempt.pk)


async def test_a_log_that_cannot_be_replayed_fails_no_other_players_win(two_attempts, last_move):
    illegal = attempts.Entry(two_attempts[0].pk, 1, 1, "undo", 0)
    failed, won = await asyncio.gather(*map(journal.wins.commit, (illegal, last_move)))
    assert (failed, won.status) == (None, "won")
    await database.wins.run(lambda: connection.close())
