import json
import re
import socket
import stat
import sys

import pytest
from django.core.management import CommandError, call_command
from django.templatetags.static import static

from tests.harness.players import make_player
from tests.harness.processes import wait_until
from tests.harness.site import Site

TOKEN = "a-token-of-some-length"

pytestmark = pytest.mark.slow


def test_first_starts_at_once_share_one_private_key_and_one_database(tmp_path):
    first, second = (Site(PYRAMID_DATA_DIR=str(tmp_path / "new")) for _ in range(2))
    first.is_ready = lambda: True  # So that the second starts while this one is still migrating.
    with first, second:
        del first.is_ready
        wait_until(first.is_ready)
        for site in (first, second):
            assert f"{site.url}/" in site.output
            assert json.loads(site.get("/healthz").text) == {"database": "ok", "redis": "not used"}
    assert (first.process.returncode, second.process.returncode) == (0, 0)
    assert stat.S_IMODE((tmp_path / "new/secret-key").stat().st_mode) == 0o600


def test_static_files_are_compressed_kept_for_good_and_open_to_sandboxed_frames(site):
    response = site.get(static("built/all.css"), Accept_Encoding="gzip")
    assert (response.status, response.headers["Content-Encoding"]) == (200, "gzip")
    assert "immutable" in response.headers["Cache-Control"]
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_a_huge_body_and_a_foreign_host_are_refused_and_the_root_cannot_be_moved(site):
    assert site.post("/accounts/login/", {"login": "x" * 300_000}).status == 413
    assert "/elsewhere" not in site.get("/accounts/login/", Daphne_Root_Path="/elsewhere").text
    assert site.get("/healthz", Host="example.com").status == 400


def test_a_busy_port_and_workers_without_redis_are_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match="Try --host or"):
        call_command("serve", port=taken.getsockname()[1])
    with pytest.raises(CommandError, match="needs Redis"):
        call_command("serve", workers=2)


def test_metrics_need_the_token_and_add_up_over_workers_which_die_with_their_supervisor(
    start_site, redis, daily, connect
):
    site = start_site("--workers", "2", REDIS_URL=redis.url, PYRAMID_METRICS_TOKEN=TOKEN)
    assert site.get("/metrics").status == site.get("/metrics", Authorization="Bearer guess").status == 404
    for number in range(8):
        player = connect(site, make_player(f"player{number}"))
        player.start(deal=1)
        player.play("turn")
    player.ask("hint")
    text = site.get("/metrics", Authorization=f"Bearer {TOKEN}").text
    values = {name: float(value) for name, value in re.findall(r"^pyramid_(\S+) (\S+)$", text, re.MULTILINE)}
    assert values["sockets"] == values["moves_total"] == values["ack_seconds_count"] == 8
    assert values["journal_backlog"] == 0
    assert values['solver_seconds_count{job="exact_hint_after"}'] == 1

    workers = site.workers()
    site.kill()
    assert len(workers) == 2
    wait_until(lambda: not any(each.is_running() and each.status() != "zombie" for each in workers))


def test_metrics_are_off_without_a_token(site):
    assert site.get("/metrics", Authorization="Bearer ").status == 404


@pytest.mark.both_databases
def test_the_limit_on_failed_sign_ins_holds_across_processes(site, start_site):
    make_player("ada", password="the right one")
    here, there = site, start_site()
    assert there.post("/accounts/login/", {"login": "ada", "password": "the right one"}).status == 302
    for port in range(8000, 8010):
        here.post("/accounts/login/", {"login": "ada", "password": "a guess"}, Host=f"localhost:{port}")
    assert there.post("/accounts/login/", {"login": "ada", "password": "the right one"}).status in (200, 429)


def test_an_error_inside_twisted_is_logged_once(transactional_db, daily):
    breaking = (
        "import daphne.server as d, manage;"
        "d.reactor.callLater(0, d.reactor.callLater, 0.5, lambda: 1 / 0); manage.main()"
    )
    with Site(program=[sys.executable, "-c", breaking]) as site:
        wait_until(lambda: "ZeroDivisionError" in site.output)
        assert site.output.count(" twisted: ") == 1
