"""A page or a periodic task costs what it shows, and not the site's history.

Work is counted in steps of SQLite's virtual machine, which are the same in every run.
"""

from collections import Counter
from contextlib import suppress

import pytest
from django.db.backends.signals import connection_created
from websockets import ConnectionClosed

from tests.harness import periodic
from tests.harness.history import FULL, SHOWS_EVERY_DAY, History
from tests.harness.local_site import LocalSite
from tests.harness.players import sign_in
from tests.harness.routes import page_routes, socket_routes
from tests.harness.sockets import Socket

STEPS_A_CALL = 50
# Reading one small row for each day that the site has run stays under this.
NEGLIGIBLE_STEPS = 2500


@pytest.fixture
def steps():
    """Counts the steps of each statement, on the connections that open from now on."""
    steps = Counter()

    def watch(connection, **_):
        def count():
            steps[statements[-1]] += STEPS_A_CALL

        statements = [""]
        connection.connection.set_trace_callback(statements.append)
        connection.connection.set_progress_handler(count, STEPS_A_CALL)

    connection_created.connect(watch)
    yield steps
    connection_created.disconnect(watch)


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
