import json
import os
import re
import stat
import subprocess
from pathlib import Path

import pytest
from django.conf import settings

from tests.harness.players import make_player, record, sign_in
from tests.harness.processes import ROOT, find_program, free_port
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
def test_the_manuals_postgresql_recipes_restore_whole_and_destroy_nothing(check_copy, postgres, tmp_path):
    def run(recipe, **variables):
        environment = os.environ | {"PATH": f"{tmp_path}:{programs}:{os.environ['PATH']}"} | variables
        return subprocess.run(["sh", "-c", recipe], cwd=tmp_path, env=environment, check=False).returncode

    def databases():
        return postgres.client(
            "psql", "-Atc", "SELECT datname FROM pg_database WHERE datname LIKE 'live%'"
        ).stdout.split()

    # It stands in for Docker: it runs what is meant for the postgres service, and skips the rest.
    (tmp_path / "docker").write_text('#!/bin/sh\n[ "$2" = exec ] || exit 0\nshift 4\nexec "$@"\n')
    (tmp_path / "docker").chmod(0o700)
    programs = Path(find_program("pg_dump", package="postgresql")).parent
    server = {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port)}
    manual = (ROOT / "docs/operations.md").read_text().replace("-U pyramid", "-U postgres")
    dump, restore = re.findall(r"```sh\n([^`]*pg_(?:dump|restore)[^`]*)```", manual)
    restore = re.sub(r"(?m)^dump=.*", "", restore).replace("pyramid", "live")
    postgres.client("createdb", "live")

    assert run(dump, **server) == 0 != run(dump, **server | {"PGPORT": str(free_port())})
    [good] = tmp_path.glob("*.dump")
    assert stat.S_IMODE(good.stat().st_mode) == 0o600
    assert run(restore, dump="docker", **server) != 0
    assert b"live" in databases()
    assert run(restore, dump=good.name, **server) == 0
    assert len([name for name in databases() if b"replaced" in name]) == 1
    check_copy(DATABASE_URL=postgres.url("live"))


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
        result = run_command(
            command, file, **({} if command == "backup" else {"PYRAMID_DATA_DIR": str(tmp_path)})
        )
        assert (result.returncode, explanation in result.stdout) == (1, True), result.stdout
    assert notes.read_text().startswith("Not a database")


@pytest.mark.sqlite
def test_a_restore_replaces_a_damaged_database_and_keeps_it_but_never_one_in_use(site, tmp_path):
    make_player("ada")
    backup, damaged = tmp_path / "backup", tmp_path / "data/db.sqlite3"
    run_command("backup", backup)
    assert "Stop the site" in run_command("restore", backup, "--replace").stdout
    damaged.parent.mkdir()
    damaged.write_bytes(wreck := backup.read_bytes()[:5000] + bytes(9000))
    there = {"PYRAMID_DATA_DIR": str(damaged.parent)}
    assert "Add --replace" in run_command("restore", backup, **there).stdout
    assert "Players: 1" in run_command("restore", backup, "--replace", **there).stdout
    assert [file.read_bytes() for file in damaged.parent.glob("*.replaced-*[0-9]")] == [wreck]
