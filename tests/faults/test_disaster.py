"""A site loses its data folder and its secret key, and comes back from a backup."""

import json
import shutil

import pytest
from django.conf import settings

from tests.harness.players import make_player
from tests.harness.site import Site, run_command, session_of
from tests.vectors import WINNING_LINE


def back_up_and_restore(request, tmp_path):
    """Returns the variables of a site that has nothing of this one's but a backup."""
    fresh = {"PYRAMID_DATA_DIR": str(tmp_path / "new")}
    if not settings.ON_POSTGRES:
        assert run_command("backup", tmp_path / "backup").returncode == 0
        assert run_command("restore", tmp_path / "backup", **fresh).returncode == 0
        return fresh
    postgres = request.getfixturevalue("postgres")
    postgres.client("createdb", "recovered")
    dump = postgres.client("pg_dump", "--format=custom", "pyramid").stdout
    postgres.client("pg_restore", "-d", "recovered", input=dump)
    return fresh | {"DATABASE_URL": postgres.url("recovered")}


@pytest.mark.both_databases
def test_receipts_challenges_and_guests_games_outlive_the_secret_key(
    start_site, crowd_on, connect, clock, request, tmp_path
):
    ada = make_player("ada", password="a long way from home")
    database = (
        {} if settings.ON_POSTGRES else {"DATABASE_URL": f"sqlite:///{settings.DATABASES['default']['NAME']}"}
    )
    shutil.copytree(settings.DATA_DIR, tmp_path / "old", ignore=shutil.ignore_patterns("db.*"))
    site = start_site(PYRAMID_DATA_DIR=str(tmp_path / "old"), **database)
    crowd, guest = crowd_on(site), connect(site)
    guest.start(daily="today")
    clock.advance(seconds=60)
    win, unfinished = guest.play(*WINNING_LINE), guest.start(deal=1)

    restored = back_up_and_restore(request, tmp_path)
    crowd.audit()
    site.stop()
    shutil.rmtree(tmp_path / "old")

    with Site(clock=clock, **restored) as site:
        assert "Beat 1:0" in site.get(f"/?day=today&vs={win['challenge']}").text
        assert not connect(site).start(deal=1, log=["Kh"], clock=unfinished["clock"])["assisted"]
        signed_in = site.post("/accounts/login/", {"login": "ada", "password": "a long way from home"})
        claim = json.dumps({"player": ada.pk, "receipts": [win["receipt"]]})
        assert json.loads(site.post("/play/claim", claim, session_of(signed_in)).text)["added"] == 1
        assert '"name":"ada"' in site.get("/api/v1/daily/today").text
