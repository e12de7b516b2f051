import json
import sqlite3
from contextlib import closing

from tests.harness.processes import ROOT
from tests.harness.site import Site, run_command

SIGN_IN = "from tests.harness.players import *; print(sign_in(User.objects.named('ada').get()))"


def test_a_database_of_the_first_release_opens_whole(tmp_path, clock, connect):
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database:
        database.executescript((ROOT / "tests/vectors/database-0.1.sql").read_text())
        [(watch_key,)] = database.execute("SELECT watch_key FROM game_room")
    clock.move_to("2026-12-25T13:00")
    with Site(clock=clock, PYRAMID_DATA_DIR=str(tmp_path)) as site:
        [best] = json.loads(site.get("/api/v1/daily/today").text)["best"]
        assert (best["name"], best["time_ms"]) == ("ada", 75_000)
        assert "<bdi>lin</bdi>" in site.get("/daily/2026/12/25/?board=first").text
        assert "1:15" in site.get("/daily/2026/12/table/").text
        assert "'Bo'" in str(connect(site, path=f"/ws/v1/room/{watch_key}").receive("room"))

        signed_in = run_command("shell", "-v", "0", "-c", SIGN_IN, **site.environment, program=site.program)
        assert connect(site, session=signed_in.stdout.strip()).start(deal=1)["log"] == ["turn", "Kh"]
