"""Backups, restores and the guards on migrating, each on a database of the test's own."""

import io
import json
import os
import re
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import load_backend
from django.utils import timezone

from accounts.models import User
from game.models import DailyDeal
from game.services.attempts import attempts
from pyramid_site import backups, databases
from pyramid_site.server import worker
from pyramid_site.templatetags.upkeep import latest_backup
from tests.harness.databases import copy_database
from tests.harness.players import make_player, record, sign_in
from tests.harness.processes import ROOT, find_program, free_port
from tests.harness.stores import Postgres
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


@contextmanager
def using(url):
    """Makes this the default database, in place of the one that the tests share."""
    config = databases.configure(url, None)
    config["OPTIONS"].pop("pool", None)
    config = connections.configure_settings({"default": config})["default"]
    usual, connections["default"] = (
        connections["default"],
        load_backend(config["ENGINE"]).DatabaseWrapper(config),
    )
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connection.close()
        connections["default"] = usual
        ContentType.objects.clear_cache()


def command(*arguments):
    call_command(*map(str, arguments), stdout=(output := io.StringIO()))
    return output.getvalue()


def play():
    """Gives a player a session, a ranked win and a game under way."""
    ada = make_player("ada")
    sign_in(ada)
    record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=75)
    under_way = attempts.start(ada.pk, 1, 3).attempt
    attempts.append([attempts.Entry(under_way.pk, under_way.lease, 1, "turn", 900)])


def everything():
    return sorted(json.loads(command("dumpdata", "--all")), key=str)


def check_copy(before):
    assert everything() == before
    ada = User.objects.get()
    resumed = attempts.start(ada.pk, 1, 3)
    assert resumed.timed_log == [("turn", 900)]
    assert attempts.start(ada.pk, 2, 3).attempt.pk > resumed.attempt.pk


@pytest.fixture(scope="session")
def played(tmp_path_factory, django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        file = copy_database(tmp_path_factory.mktemp("played") / "db.sqlite3")
        with using(f"sqlite:///{file}"):
            DailyDeal.objects.create(date=timezone.now().date(), deal=WINNABLE_DEAL, win_share=0.2, par=60)
            play()
    return file


@pytest.fixture
def database(played, tmp_path, django_db_blocker, clock, monkeypatch):
    """The file of the default database, which is a copy of one that has been played on."""
    monkeypatch.setattr(worker, "serve", lambda *_: pytest.fail("The site started."))
    (tmp_path / "data").mkdir()
    file = Path(shutil.copy(played, tmp_path / "data"))
    with django_db_blocker.unblock(), using(f"sqlite:///{file}"):
        yield file


def files_of(series):
    return [backup.file for backup in series.backups()]


def damage(file):
    """Overwrites the middle of the file, which leaves it able to open."""
    connection.close()
    with file.open("r+b") as opened:
        opened.seek(file.stat().st_size // 2)
        opened.write(b"?" * 40_000)


def undo_a_migration():
    """Leaves the database as an earlier release would, with a table still to make."""
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE django_admin_log")
    MigrationRecorder(connection).migration_qs.filter(app="admin").delete()


@pytest.mark.parametrize("target", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def test_a_backup_restores_whole(database, tmp_path, request, target):
    backup, url, before = tmp_path / "backup.sqlite3", f"sqlite:///{tmp_path}/new.sqlite3", everything()
    if target == "postgres":
        server = Postgres()
        server.syncs = False
        server.start()
        request.addfinalizer(server.__exit__)
        url = server.url()
    command("backup", backup)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    with using(url):
        assert "Players: 1" in command("restore", backup)
        with pytest.raises(CommandError, match="--replace"):
            command("restore", backup)
        command("restore", backup, "--replace")
        check_copy(before)


@pytest.mark.postgres
def test_the_manuals_postgresql_recipes_restore_whole_and_destroy_nothing(
    daily, transactional_db, postgres, tmp_path
):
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
    play()
    before = everything()

    assert run(dump, **server) == 0 != run(dump, **server | {"PGPORT": str(free_port())})
    [good] = tmp_path.glob("*.dump")
    assert stat.S_IMODE(good.stat().st_mode) == 0o600
    assert run(restore, dump="docker", **server) != 0
    assert b"live" in databases()
    assert run(restore, dump=good.name, **server) == 0
    assert len([name for name in databases() if b"replaced" in name]) == 1
    with using(postgres.url("live")):
        check_copy(before)


def test_bad_files_are_refused_and_nothing_is_overwritten(database, played, tmp_path):
    notes, empty, damaged = tmp_path / "notes.txt", tmp_path / "empty", tmp_path / "damaged"
    notes.write_text("Not a database, though long enough to be taken for one. " * 10)
    empty.touch()
    damage(shutil.copy(played, damaged))
    with closing(sqlite3.connect(open_one := shutil.copy(played, tmp_path / "open"))) as other:
        other.execute("SELECT * FROM accounts_user")
        for *arguments, explanation in [
            ("backup", notes, "File exists"),
            ("backup", notes, "--keep=3", "needs a folder"),
            ("backup", tmp_path, "--keep=0", "1 or more"),
            ("backup", tmp_path / "not/mounted", "--keep=3", "No such file"),
            ("restore", notes, "Cannot read"),
            ("restore", damaged, "Cannot read"),
            ("restore", tmp_path / "missing", "Cannot read"),
            ("restore", empty, "not a backup"),
            ("restore", open_one, "in use"),
        ]:
            with pytest.raises(CommandError, match=explanation):
                command(*arguments)
    assert notes.read_text().startswith("Not a database")


def test_a_restore_replaces_a_damaged_database_and_keeps_it(database):
    backup = backups.make_if_due()
    database.write_bytes(wreck := backup.read_bytes()[:5000] + bytes(9000))
    with pytest.raises(CommandError, match=f"pyramid-race restore {backup} --replace"):
        command("serve", "--port=0")
    with pytest.raises(CommandError, match="Add --replace"):
        command("restore", backup)
    assert "Players: 1" in command("restore", backup, "--replace")
    assert [file.read_bytes() for file in database.parent.glob("*.replaced-*[0-9]")] == [wreck]


def test_a_backup_of_the_first_release_is_migrated_with_no_help_from_the_database_that_it_replaces(
    database, tmp_path
):
    with closing(sqlite3.connect(backup := tmp_path / "backup")) as first_release:
        first_release.executescript((ROOT / "tests/vectors/database-0.1.sql").read_text())
    connection.close()
    database.write_bytes(b"Not a database any more. " * 100)
    command("restore", backup, "--replace")
    assert User.objects.get(username="ada").attempts.filter(time_ms=75_000).exists()


def test_a_log_that_outlived_its_database_is_not_applied_to_the_restored_one(database):
    backup, before = backups.make_if_due(), everything()
    make_player("lin")
    left_behind = (log := Path(f"{database}-wal")).read_bytes()
    connection.close()
    database.write_bytes(b"")
    log.write_bytes(left_behind)
    command("restore", backup, "--replace")
    assert everything() == before


def test_the_site_backs_up_once_a_day_and_keeps_seven(database, clock):
    clock.move_to("2030-01-01T04:00")
    assert latest_backup() == {"made_at": None}
    for _ in range(2 * 9):
        backups.make_if_due()
        clock.advance(hours=12)
    kept = [f"{backup.made_at:%d %H}" for backup in backups.automatic().backups()]
    assert kept == [f"{day:02} 16" for day in range(3, 10)]
    assert latest_backup()["is_overdue"] is False
    clock.advance(days=1)
    assert latest_backup()["is_overdue"] is True


def test_a_folder_keeps_the_latest_and_loses_no_other_file(database, played, tmp_path):
    folder = tmp_path / "nightly"
    with using(f"sqlite:///{shutil.copy(played, tmp_path)}"):
        command("backup", folder, "--keep=2")
    [another_sites] = folder.iterdir()
    made = [command("backup", folder, "--keep=2") for _ in range(2)]
    oldest = files_of(backups.in_folder(folder))[0]
    others = {another_sites, shutil.copy(oldest, oldest.with_stem(f"{oldest.stem} copy")), folder / "notes"}
    (folder / "notes").touch()
    made += [command("backup", folder, "--keep=2") for _ in range(2)]
    kept = files_of(backups.in_folder(folder))
    assert [f"Backed up to {file}.\n" for file in kept] == made[2:]
    assert set(folder.iterdir()) == {*others, *kept}


def test_a_damaged_database_never_replaces_a_good_backup(database, tmp_path):
    command("backup", folder := tmp_path / "nightly", "--keep=1")
    [good] = folder.iterdir()
    damage(database)
    with pytest.raises(CommandError, match=r"malformed|damaged"):
        command("backup", folder, "--keep=1")
    assert list(folder.iterdir()) == [good]


def test_a_backup_leaves_room_to_play_and_never_takes_it_from_the_last_good_one(database, monkeypatch):
    def disk_usage(_):
        used = sum(file.stat().st_size for file in series.folder.iterdir())
        return SimpleNamespace(free=backups.LEAST_ROOM_TO_PLAY + int(room * size) - used)

    series = backups.automatic()
    *_, good, latest = (series.add(7) for _ in range(4))
    size, room = latest.stat().st_size, 1.5
    damage(latest)
    monkeypatch.setattr(shutil, "disk_usage", disk_usage)
    with pytest.raises(CommandError, match=r"has 9\d MB free, and needs 10\d MB"):
        series.add(7)
    assert len(files_of(series)) == 4
    room = 2.5
    newest = series.add(7)
    assert files_of(series) == [good, newest]


def test_a_migration_waits_for_a_backup_and_one_that_keeps_failing_pushes_none_out(database, monkeypatch):
    series = backups.automatic()
    command("migrate")
    assert not series.backups()
    earlier = series.add(7)
    MigrationRecorder(connection).migration_qs.filter(app="admin").delete()
    for _ in range(2):
        with pytest.raises(CommandError, match="already exists"):
            command("serve", "--port=0")
    assert (files_of(series)[0], len(series.backups())) == (earlier, 2)

    undo_a_migration()
    with monkeypatch.context() as full_disk:
        full_disk.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        with pytest.raises(CommandError, match="MB free"):
            command("migrate")
    command("migrate")
    with closing(sqlite3.connect(series.latest().file)) as before:
        assert not before.execute("SELECT * FROM django_migrations WHERE app = 'admin'").fetchall()
    assert "django_admin_log" in connection.introspection.table_names()


def test_a_site_that_has_lost_its_database_does_not_start_empty(database):
    backup = backups.make_if_due()
    database.write_bytes(b"")
    with pytest.raises(CommandError, match=f"empty, but this site has backups.* restore {backup}"):
        command("serve", "--port=0")


@pytest.mark.parametrize("arguments", ["serve --port=0", "serve --port=0 --no-migrate", "migrate"])
def test_a_later_releases_database_is_refused(database, arguments):
    MigrationRecorder(connection).record_applied("game", "9999_later")
    with pytest.raises(CommandError, match=r"A later release has migrated this database \(game.9999_later\)"):
        command(*arguments.split())


def test_with_no_migrate_an_earlier_releases_database_is_refused(database):
    undo_a_migration()
    with pytest.raises(CommandError, match="This release changes the database"):
        command("serve", "--port=0", "--no-migrate")
