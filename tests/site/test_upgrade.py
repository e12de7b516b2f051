import json
import sqlite3
from contextlib import closing

import pytest

from tests.harness.processes import ROOT
from tests.harness.rooms import RoomSocket, winning_line
from tests.harness.site import Site, run_command
from tests.vectors import WINNING_LINE

SIGN_IN = "from tests.harness.players import *; print(sign_in(User.objects.named('ada').get()))"

pytestmark = pytest.mark.slow


def test_a_database_of_the_first_release_opens_whole(tmp_path, clock, connect):
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database:
        database.executescript((ROOT / "tests/vectors/database-0.1.sql").read_text())
        [(watch_key,)] = database.execute("SELECT watch_key FROM game_room")
    clock.move_to("2026-12-25T13:00")
    with Site(clock=clock, PYRAMID_DATA_DIR=str(tmp_path)) as site:
        [best] = json.loads(site.get("/api/v1/daily/today").text)["best"]
        assert (best["name"], best["time_ms"]) == ("ada", 75_000)
        assert '<bdi translate="no">lin</bdi>' in site.get("/daily/2026/12/25/?board=first").text
        assert "1:15" in site.get("/daily/2026/12/table/").text
        assert "'Bo'" in str(connect(site, path=f"/ws/v1/room/{watch_key}").receive("room"))

        signed_in = run_command("shell", "-v", "0", "-c", SIGN_IN, **site.environment, program=site.program)
        assert connect(site, session=signed_in.stdout.strip()).start(deal=1)["log"] == ["turn", "Kh"]


def test_games_that_were_under_way_before_an_upgrade_can_be_finished(tmp_path, clock, connect):
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database:
        database.executescript((ROOT / "tests/vectors/database-mid-round.sql").read_text())
        [(invite_key, starts_at)] = database.execute(
            "SELECT invite_key, starts_at FROM game_room, game_round"
        )
        [(session,)] = database.execute("SELECT session_key FROM django_session")
    clock.move_to(starts_at)
    clock.advance(minutes=1)
    with Site(
        clock=clock, PYRAMID_DATA_DIR=str(tmp_path), PYRAMID_SECRET_KEY="the key of the vectors"
    ) as site:
        daily = connect(site, session=session)
        assert daily.start(daily="today")["log"] == WINNING_LINE[:10]
        assert daily.play(*WINNING_LINE[10:])["rank"] == 1

        ada = RoomSocket(site, invite_key, session=session)
        bo = RoomSocket(site, invite_key, "bo's cookie")
        line = winning_line(game := bo.start())
        assert (game["log"], ada.start()["log"]) == (line[:5], ["turn"])
        bo.play(*line[5:])
        ada.send("give_up")
        places = {racer["name"]: racer["place"] for racer in bo.in_phase("results")["racers"]}
        assert places == {"Bo": 1, "ada": 2}
