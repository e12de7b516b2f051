"""A database and five browsers, as release 0.1 left them, open whole."""

import json
import sys

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser import accounts, table
from tests.harness.blog import blog
from tests.harness.earlier_release import SECRET_KEY, SITE
from tests.harness.processes import wait_until
from tests.harness.records import line_of
from tests.harness.site import Site, run_command
from tests.vectors import WINNING_LINE

CLUB, ROOM = (
    next(row["fields"] for row in SITE["rows"] if row["model"] == name) for name in ("game.club", "game.room")
)
EXPORT = """async () => {
  const headers = { "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1] };
  return (await fetch("/accounts/export/", { method: "POST", headers })).json();
}"""


@pytest.fixture
def site(request, tmp_path, clock):
    environment = {"PYRAMID_DATA_DIR": str(tmp_path), "PYRAMID_SECRET_KEY": SECRET_KEY}
    if settings.ON_POSTGRES:
        postgres = request.getfixturevalue("postgres")
        postgres.client("createdb", "earlier")
        environment["DATABASE_URL"] = postgres.url("earlier")
    loading = run_command(program=[sys.executable, "-m", "tests.harness.earlier_release"], **environment)
    assert loading.returncode == 0, loading.stdout
    clock.move_to(SITE["now"])
    with Site(clock=clock, **environment) as site:
        yield site
        assert "Traceback" not in site.output


@pytest.fixture
def reopen(site, open_page):
    def reopen(name, path):
        kept = SITE["browsers"][name]
        storage = [{"name": key, "value": value} for key, value in kept["storage"].items()]
        page = open_page(
            site, None, storage_state={"origins": [{"origin": site.url, "localStorage": storage}]}
        )
        page.context.add_cookies(
            [{"name": key, "value": value, "url": site.url} for key, value in kept["cookies"].items()]
        )
        page.goto(path)
        return page

    return reopen


@pytest.mark.both_databases
def test_everything_opens_whole_and_every_cookie_and_link_works(site, clock, reopen, open_page):
    def best_times():
        rows = json.loads(site.get(f"/api/v1/clubs/{CLUB['invite_key']}/daily/today").text)["best"]
        return [(row["name"], row["time_ms"]) for row in rows]

    assert best_times() == [("Mia", 60_224), ("Reader", 70_362), ("Teacher", 90_000)]

    bo = reopen("bo", f"/race/{ROOM['invite_key']}/")
    table.play_quickly(bo, line_of(102)[5:])
    expect(table.cover(bo, "done")).to_contain_text("Cleared!")

    # Mia finishes her second try. Then she adds it, and yesterday's receipt, to the win that was stored.
    mia = reopen("mia", "/")
    table.play_quickly(mia, WINNING_LINE[10:])
    table.expect_win(mia)
    table.confirm(mia)
    table.expect_figures(mia, played=3, won=3)
    mia.goto("/stats/")
    expect(mia.locator('[data-streak="current"]')).to_have_text("2")
    assert len(mia.evaluate(EXPORT)["game.attempt"]) == 3
    tablet = open_page(site, f"/clubs/place/{SITE['browsers']['mia']['cookies']['racer']}/")
    tablet.get_by_role("button", name="Yes, that").click()
    expect(tablet.locator(".club-hero")).to_contain_text("you are Mia")

    with blog(site) as address:
        reader = reopen("reader", address(f"club={CLUB['embed_key']}", "", "127.0.0.1")).frame_locator(
            "iframe"
        )
        expect(reader.locator("[data-best] [aria-current]")).to_contain_text("Reader")
        table.expect_figures(reader, played=1, won=1)

    teacher = reopen("teacher", "/fair-play/")
    wait_until(lambda: "outbox" not in teacher.evaluate("Object.keys(localStorage).join()"))
    export = teacher.evaluate(EXPORT)
    assert export["usersessions.usersession"] and len(export["game.club"][0]["code"]) == 6
    games = sorted(
        (game["deal"] or 0, game["status"]) for game in export["game.attempt"] if game["mode"] == "solo"
    )
    assert games == [(5, "lost"), (6, "lost"), (101, "won")]
    assert (len(export["game.carriedrecord"]), len(export["game.member"])) == (1, 1)

    visitor = reopen("visitor", "/stats/")
    table.expect_figures(visitor, played=6, won=4)
    accounts.sign_up(visitor, "Vic", "/stats/")
    table.confirm(visitor)
    expect(visitor.locator("#history")).to_be_visible()
    table.expect_figures(visitor, played=6, won=4)
    assert best_times()[0] == ("Mia", 60_224)
