import os
from contextlib import ExitStack

import pytest
from django.conf import settings as site_settings
from django.core.cache import cache
from django.utils import timezone
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from game.models import DailyDeal
from tests.harness.movable_clock import Clock
from tests.harness.players import sign_in
from tests.harness.processes import MissingProgram
from tests.harness.site import Site
from tests.harness.sockets import Socket
from tests.harness.stores import Postgres, Redis
from tests.vectors import WINNABLE_DEAL

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    """The PostgreSQL pass repeats the tests that use the database, but for those in a browser."""

    def belongs(item):
        if item.get_closest_marker("postgres"):
            return site_settings.ON_POSTGRES
        if item.get_closest_marker("sqlite"):
            return not site_settings.ON_POSTGRES
        uses_database = item.get_closest_marker("django_db") or {"db", "transactional_db"} & {
            *item.fixturenames
        }
        return not site_settings.ON_POSTGRES or (uses_database and "browser" not in item.fixturenames)

    config.hook.pytest_deselected(items=[item for item in items if not belongs(item)])
    items[:] = filter(belongs, items)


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
    with Postgres(site_settings.DATABASES["default"]["PORT"]) as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if site_settings.ON_POSTGRES:
        request.getfixturevalue("postgres")


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def clock(tmp_path, monkeypatch):
    clock = Clock(tmp_path / "clock")
    monkeypatch.setattr(timezone, "now", clock.now)
    return clock


@pytest.fixture
def daily(db, clock):
    """Today's deal is the one that `tests.vectors.WINNING_LINE` wins."""
    return DailyDeal.objects.create(date=clock.now().date(), deal=WINNABLE_DEAL, win_share=0.2, par=60)


@pytest.fixture
def start_site(transactional_db, clock):
    """Starts sites that share the test database and the clock. Keywords are environment variables."""
    cache.clear()  # Django does not flush this table between tests.
    sites = []
    with ExitStack() as running:

        def start(*arguments, **environment):
            sites.append(running.enter_context(Site(*arguments, clock=clock, **environment)))
            return sites[-1]

        yield start
        for site in sites:
            print(site.output)


@pytest.fixture
def site(start_site, daily):
    """One site on the in-memory layer. A test that uses it fails if the site logs an exception."""
    site = start_site()
    yield site
    assert "Traceback" not in site.output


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
