"""A page or a periodic task costs what it shows, and not the site's history.

Work is counted in steps of SQLite's virtual machine, which are the same in every run.
"""

import datetime as dt
import re
from collections import Counter
from contextlib import suppress

import pytest
from django.db import connection
from django.db.backends.signals import connection_created
from websockets import ConnectionClosed

from benchmarks.records import pages
from benchmarks.records_data import Records
from game.services.leaderboards.days import RANK
from tests.harness import periodic
from tests.harness.history import FULL, SHOWS_EVERY_DAY, History
from tests.harness.local_site import LocalSite
from tests.harness.players import sign_in
from tests.harness.routes import page_routes, socket_routes
from tests.harness.sockets import Socket

STEPS_A_CALL = 50
# Reading one small row for each day that the site has run stays under this.
NEGLIGIBLE_STEPS = 2500
CROWD = 4000


def count_steps(connection, steps):
    def count():
        steps[statements[-1]] += STEPS_A_CALL

    statements = [""]
    connection.connection.set_trace_callback(statements.append)
    connection.connection.set_progress_handler(count, STEPS_A_CALL)


@pytest.fixture
def steps():
    """Counts the steps of each statement, on the connections that open from now on."""
    steps = Counter()

    def watch(connection, **_):
        count_steps(connection, steps)

    connection_created.connect(watch)
    yield steps
    connection_created.disconnect(watch)


@pytest.fixture
def own_steps(db):
    """Counts the steps of each statement on the test's own connection."""
    count_steps(connection, steps := Counter())
    yield steps
    connection.connection.set_trace_callback(None)
    connection.connection.set_progress_handler(None, 0)


def costs(history, session, steps):
    """The steps of each route and task, on a site that has just started."""
    found, values = {}, history.values

    def note(name):
        found[name] = steps.copy()
        steps.clear()

    with LocalSite() as site:
        chores = periodic.hold_back(site.application.runtime)
        for route in page_routes():
            for path in route.paths(values):
                for query in history.queries.values():
                    status = site.get(f"{path}?{query}", cookie=f"sessionid={session}").status
                    note(f"{path}?{query}")
                    assert status != 500, path
                    if status != 200:
                        break
        for route in socket_routes():
            for path in route.paths(values):
                socket = Socket(site, path, session)
                with suppress(ConnectionClosed):
                    socket.send("ping")
                    socket.receive("pong")
                socket.close()
                note(path)
        for name, chore in chores.items():
            site.call(chore())
            note(name)
    return found


def test_ten_times_the_history_at_most_doubles_the_work_for_what_is_shown(transactional_db, daily, steps):
    history = History(crowd=8, club_size=3)
    session = sign_in(history.regular)
    before = costs(history, session, steps)
    history.grow_to(FULL, regular_played=False)
    after = costs(history, session, steps)

    grown = []
    for name in sorted(before.keys() & after.keys()):
        then, now = before[name], after[name]
        if now.total() > 2 * then.total() + NEGLIGIBLE_STEPS and not SHOWS_EVERY_DAY.search(name):
            [(statement, _)] = now.most_common(1)
            grown.append(f"{name} went from {then.total()} to {now.total()} steps: {statement}")
    assert not grown, "\n".join(grown)
    # The count reaches the threads of both pages and tasks.
    assert after["/leaderboards/?"] and after["services.rooms.upkeep.prune"]


def test_no_page_reads_a_whole_day_to_find_the_players_that_one_follows(client, own_steps):
    records = Records(dt.date(2026, 11, 30))
    client.force_login(records.regular)
    records.grow_to(CROWD, own_attempts=10, followed=50)

    own_steps.clear()
    for path in pages(records.date, CROWD).values():
        assert client.get(path).status_code == 200
    # A rank is left out, because it counts the rivals in its band.
    searches = [each for each in own_steps if re.search(r'player_id"? IN', each) and RANK not in each]
    costliest = max(searches, key=own_steps.get)
    # Passing over one row takes several steps.
    assert own_steps[costliest] < CROWD, costliest
