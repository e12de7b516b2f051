"""What the default settings must never lose or leak."""

import asyncio
import os
import socket
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import ifaddr
import pytest
from django.core.management import CommandError
from django.db import connection
from django.http.request import validate_host

from game.realtime.process.checkpoints import checkpoint_if_due
from game.services.clubs import owning
from game.services.coach import coach
from pyramid_site import databases
from pyramid_site.databases import WAL_BYTES
from pyramid_site.management.commands import serve
from pyramid_site.pages.static_files import MARKER
from tests.harness.databases import copy_database
from tests.harness.local_site import LocalSite
from tests.harness.mail import MailServer
from tests.harness.pgbouncer import PgBouncer
from tests.harness.players import make_player, record, sign_in
from tests.harness.processes import wait_until
from tests.harness.site import Site
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


@pytest.mark.slow
def test_a_folder_that_was_there_keeps_its_files_to_itself(tmp_path, transactional_db):
    own = [tmp_path / "static" / name / "notes.txt" for name in ("a", "b", "c", "0123456789")]
    earlier = [tmp_path / "static" / (digit * 10) / MARKER for digit in "12"]
    for age, file in enumerate([*own, *earlier]):
        file.parent.mkdir(parents=True)
        file.write_text("mine")
        os.utime(file, (age, age))
    copy_database(tmp_path / "db.sqlite3").chmod(0o644)
    with Site(PYRAMID_DATA_DIR=str(tmp_path)) as site:
        assert {site.get(f"/{file.relative_to(tmp_path)}").status for file in own} == {404}
        assert [file.exists() for file in [*own, *earlier]] == [True] * 4 + [False, True]
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("db.*")}
        assert modes == dict.fromkeys(["db.sqlite3", "db.sqlite3-wal", "db.sqlite3-shm"], 0o600)

        (newer := tmp_path / "static/3333333333").mkdir()
        for name in ("new.js", MARKER):
            (newer / name).write_text("A newer worker made this.")
        assert site.get("/static/3333333333/new.js").status == 200


def test_sqlite_syncs_every_commit_to_disk(tmp_path):
    """The other tests switch this off."""
    with closing(sqlite3.connect(file := tmp_path / "db.sqlite3")) as database:
        database.executescript(databases.configure("", file)["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA synchronous").fetchone() == (2,)


def test_sqlite_checkpoints_only_under_the_write_lock_and_its_log_stays_small(transactional_db):
    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(database, timeout=0)) as rival:
                with pytest.raises(sqlite3.OperationalError, match="locked"):
                    rival.execute("BEGIN IMMEDIATE")
                outcomes.append("locked out")

    def traced_copy():
        (second := copy()).ensure_connection()
        second.connection.set_trace_callback(try_to_write)
        return second

    database, copy, outcomes, sizes = connection.settings_dict["NAME"], connection.copy, [], []
    with connection.cursor() as cursor, patch.object(connection, "copy", traced_copy):
        assert cursor.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
        checkpoint_if_due()
        for number in range(20):
            cursor.execute("REPLACE INTO cache VALUES ('big', %s, '2000-01-01')", [f"{number:02}" * 500_000])
            sizes.append(Path(f"{database}-wal").stat().st_size)
            checkpoint_if_due()
    assert len(outcomes) >= 3
    assert max(sizes) < 2 * WAL_BYTES


@pytest.mark.usefixtures("daily")
def test_a_link_in_mail_never_follows_the_host_header(start_site):
    ada = make_player("ada", email="ada@example.com")
    ada.emailaddress_set.create(email=ada.email, verified=True, primary=True)
    with MailServer() as mail:
        site = start_site(EMAIL_URL=f"smtp://127.0.0.1:{mail.port}")
        site.post("/accounts/password/reset/", {"email": ada.email}, Host="localhost:1")
        assert mail.last_link.startswith(f"{site.url}/accounts/")


def test_on_every_network_only_this_machines_names_are_answered_and_mail_and_debug_are_refused(settings):
    def start():
        with patch.object(ifaddr, "get_adapters", lambda: [adapter]):
            return serve._settings_for("0.0.0.0", "http://0.0.0.0:8000", lan=False)

    adapter = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP("192.168.1.20", 24, "eth0")])
    hosts = ("192.168.1.20", socket.gethostname().lower(), "localhost", "evil.example")
    assert [validate_host(host, start()["ALLOWED_HOSTS"]) for host in hosts] == [True, True, True, False]
    for setting, complaint in (("EMAIL_ENABLED", "needs PYRAMID_URL"), ("DEBUG", "PYRAMID_DEBUG")):
        setattr(settings, setting, True)
        with pytest.raises(CommandError, match=complaint):
            start()


@pytest.mark.usefixtures("daily")
def test_two_sites_on_one_redis_do_not_hear_each_other(start_site, redis, connect):
    here, beside, other = (start_site(REDIS_URL=f"{redis.url}/{number}") for number in (0, 0, 1))
    for site, name in ((other, "stranger"), (beside, "ada")):
        connect(site, make_player(name)).start(daily="today")
    watcher = connect(here, path="/ws/v1/standings/today")
    assert [row["name"] for row in watcher.receive("standings", lambda frame: frame["live"])["live"]] == [
        "ada"
    ]


@pytest.mark.parametrize("path", ["/stats/", "/daily/", "/accounts/name/", "/accounts/delete/", "/ladder/"])
def test_no_browser_keeps_a_page_that_was_made_for_a_player(client, db, path):
    client.force_login(make_player("ada"))
    assert "no-store" in client.get(path).headers["Cache-Control"]


@pytest.mark.postgres
def test_behind_pgbouncer_the_site_starts_twice_and_gives_its_downloads(start_site, postgres, daily):
    club = owning.create((ada := make_player("ada")).pk, "The Lovelaces")
    record(ada, WINNABLE_DEAL, WINNING_LINE)
    cookie = f"sessionid={sign_in(ada)}"
    with PgBouncer(postgres) as bouncer:
        *_, site = sites = [start_site(DATABASE_URL=bouncer.url) for _ in range(2)]
        with ThreadPoolExecutor(4) as threads:
            downloads = threads.map(
                lambda _: site.get(f"/clubs/{club.invite_key}/results.csv", Cookie=cookie), range(20)
            )
            assert {(each.status, ",ada," in each.text) for each in downloads} == {(200, True)}
        for each in sites:
            each.stop()


@pytest.mark.postgres
def test_a_page_that_waits_for_the_solver_holds_no_connection(transactional_db, daily):
    async def slow_par(deal, passes):
        waiting.append(deal)
        await solved.wait()
        return 50

    waiting, solved = [], asyncio.Event()
    with LocalSite() as site, patch.object(coach, "par", slow_par), ThreadPoolExecutor(25) as threads:
        asked = [threads.submit(site.get, "/review/par?deal=7", address=f"127.0.0.{n}") for n in range(25)]
        wait_until(lambda: len(waiting) >= 16)
        assert site.get("/healthz").status == site.get("/ladder/").status == 200
        site.call(_set(solved))
        assert {each.result().status for each in asked} == {200}


async def _set(event):
    event.set()
