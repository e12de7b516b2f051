import json

import pytest
from django.conf import settings

from tests.harness.players import make_player, record, sign_in
from tests.harness.site import Site, run_command
from tests.harness.stores import Postgres
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


@pytest.fixture
def session(site, connect):
    """Of a player with a ranked win and a game under way, on a site that is serving."""
    ada = make_player("ada")
    record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=75)
    session = sign_in(ada)
    socket = connect(site, session=session)
    socket.start(deal=1)
    socket.play("turn", "Kh")
    return session


@pytest.fixture
def check_copy(clock, connect, session):
    def check_copy(**environment):
        def everything(**environment):
            result = run_command("dumpdata", "--all", **environment)
            return sorted(json.loads(result.stdout), key=str)

        assert everything(**environment) == everything()
        with Site(clock=clock, **environment) as copy:
            assert json.loads(copy.get("/api/v1/daily/today").text)["best"][0]["time_ms"] == 75_000
            socket = connect(copy, session=session)
            resumed = socket.start(deal=1)
            assert resumed["log"] == ["turn", "Kh"]
            assert socket.start(deal=2)["id"] > resumed["id"]

    return check_copy


@pytest.mark.sqlite
@pytest.mark.parametrize("target", ["sqlite", "postgres"])
def test_a_backup_of_a_serving_site_restores_whole(check_copy, tmp_path, request, target):
    backup, url = tmp_path / "backup.sqlite3", f"sqlite:///{tmp_path}/new.sqlite3"
    if target == "postgres":
        server = Postgres().start()
        request.addfinalizer(server.__exit__)
        url = server.url()
    assert run_command("backup", backup).returncode == 0
    assert "Players: 1" in run_command("restore", backup, DATABASE_URL=url).stdout
    assert "--replace" in run_command("restore", backup, DATABASE_URL=url).stdout
    assert run_command("restore", backup, "--replace", DATABASE_URL=url).returncode == 0
    check_copy(DATABASE_URL=url)


@pytest.mark.postgres
def test_a_pg_dump_of_a_serving_site_restores_whole(check_copy, postgres):
    dump = postgres.client("pg_dump", "--format=custom", "pyramid").stdout
    postgres.client("createdb", "restored")
    postgres.client("pg_restore", "--single-transaction", "-d", "restored", input=dump)
    check_copy(DATABASE_URL=postgres.url("restored"))


@pytest.mark.sqlite
def test_bad_files_are_refused_and_nothing_is_overwritten(site, tmp_path):
    notes, empty = tmp_path / "notes.txt", tmp_path / "empty"
    notes.write_text("Not a database, though long enough to be taken for one. " * 10)
    empty.touch()
    for command, file, explanation in [
        ("backup", notes, "File exists"),
        ("restore", notes, "Cannot read"),
        ("restore", tmp_path / "missing", "Cannot read"),
        ("restore", empty, "not a backup"),
        ("restore", settings.DATABASES["default"]["NAME"], "in use"),
    ]:
        result = run_command(command, file)
        assert (result.returncode, explanation in result.stdout) == (1, True), result.stdout
    assert notes.read_text().startswith("Not a database")
