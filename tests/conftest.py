import gc
import os
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from django.conf import settings as site_settings
from django.test import TransactionTestCase
from django.utils import timezone
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from game.models import DailyDeal
from game.services import signing_keys
from tests.harness.databases import empty_database
from tests.harness.local_site import LocalSite
from tests.harness.movable_clock import Clock
from tests.harness.players import make_player, sign_in
from tests.harness.processes import MissingProgram
from tests.harness.rooms import RoomSocket
from tests.harness.seeded_deals import SeededDeals
from tests.harness.site import Site
from tests.harness.sockets import Socket
from tests.harness.stores import Postgres, Redis
from tests.vectors import WINNABLE_DEAL

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")

# At the default threshold, a worker spends much of its time looking for garbage among Django's own objects.
gc.set_threshold(50_000, 20, 20)

OTHER_PROCESSES = {"browser", "server", "start_site", "redis"}
QUICK = {"DJANGO_SETTINGS_MODULE": "tests.harness.quick_settings"}


def belongs_in_this_pass(item):
    if item.get_closest_marker("postgres"):
        return site_settings.ON_POSTGRES
    return not site_settings.ON_POSTGRES or item.get_closest_marker("both_databases")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not belongs_in_this_pass(item)])
    items[:] = filter(belongs_in_this_pass, items)
    for item in items:
        if OTHER_PROCESSES & {*item.fixturenames}:
            item.add_marker("slow")
    yield
    # The quick ones come last, so that no worker is left alone with a long test at the end.
    # The browser's stay together, so that each worker launches it once.
    items.sort(key=lambda item: (not item.get_closest_marker("slow"), item.path.parent.name == "browser"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A missing program skips its tests, and in CI a skip is a failure."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(MissingProgram):
        report.outcome, report.longrepr = "skipped", (str(item.path), 0, str(call.excinfo.value))
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    """The server that holds the test database, in the PostgreSQL pass."""
    server = Postgres(site_settings.DATABASES["default"]["PORT"])
    server.syncs = False
    with server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if site_settings.ON_POSTGRES:
        request.getfixturevalue("postgres")


@pytest.fixture(scope="session", autouse=True)
def empty_database_quickly():
    with patch.object(TransactionTestCase, "_fixture_teardown", lambda _: empty_database()):
        yield


@pytest.fixture(autouse=True)
def forget_signing_keys():
    """Each test has an empty database, and so a key of its own."""
    signing_keys.load.cache_clear()


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def clock_file(tmp_path_factory):
    return tmp_path_factory.mktemp("clock") / "offset"


@pytest.fixture
def seeded_deals(clock_file, monkeypatch):
    deals = SeededDeals(clock_file)
    deals.start_over()
    deals.install(monkeypatch.setattr)


@pytest.fixture
def clock(clock_file, monkeypatch):
    clock = Clock(clock_file)
    monkeypatch.setattr(timezone, "now", clock.now)
    return clock


@pytest.fixture
def daily(db, clock):
    """Today's deal is the one that `tests.vectors.WINNING_LINE` wins."""
    return DailyDeal.objects.create(date=clock.now().date(), deal=WINNABLE_DEAL, win_share=0.2, par=60)


@pytest.fixture
def start_site(transactional_db, clock, seeded_deals):
    """Starts servers of this test's own, which share the database and the clock. Keywords set variables."""
    sites = []
    with ExitStack() as running:

        def start(*arguments, **environment):
            sites.append(running.enter_context(Site(*arguments, clock=clock, **QUICK | environment)))
            return sites[-1]

        yield start
        for site in sites:
            print(site.output)


@pytest.fixture
def site(transactional_db, daily, seeded_deals, caplog):
    """The site in this process. A test that uses it fails if the site logs an exception."""
    with LocalSite() as site:
        yield site
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture(scope="session")
def shared_server(django_db_setup, clock_file):
    with Site(clock=Clock(clock_file), TEST_TIME_SCALE="0.5", **QUICK) as server:
        server.forget()
        yield server


@pytest.fixture
def server(shared_server, transactional_db, clock, seeded_deals):
    """A real server that the tests take turns on. A test that uses it fails if it logs an exception."""
    earlier = len(shared_server.output)
    yield shared_server
    if shared_server.process.poll() is not None:
        shared_server.start()
    shared_server.forget()
    print(output := shared_server.output[earlier:])
    assert "Traceback" not in output, output


@pytest.fixture
def connect():
    """Opens sockets: `connect(site)` as a guest, `connect(site, player)` signed in."""
    sockets = []

    def connect(site, player=None, path="/ws/v1/play", **options):
        sockets.append(Socket(site, path, **{"session": player and sign_in(player)} | options))
        return sockets[-1]

    yield connect
    for socket in sockets:
        socket.close()


@pytest.fixture
def enter():
    """Opens room sockets: `enter(site, key, who)`, where `who` is an account or a guest's cookie."""
    sockets = []

    def enter(*arguments, **options):
        sockets.append(RoomSocket(*arguments, **options))
        return sockets[-1]

    yield enter
    for socket in sockets:
        socket.close()


@pytest.fixture
def ada(db):
    return make_player("ada")
