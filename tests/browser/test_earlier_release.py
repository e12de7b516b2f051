"""A database and its players' browsers, as each earlier release left them, open whole."""

import json
import sys

import pytest
from django.conf import settings
from playwright.sync_api import expect

from game.engine import Game
from game.solver import solve
from tests.browser import accounts, table
from tests.browser.rooms import press
from tests.browser.test_ways_in import AUTHENTICATOR
from tests.harness.blog import blog
from tests.harness.earlier_release import SECRET_KEY, SITES, rows_of
from tests.harness.processes import wait_until
from tests.harness.records import line_of
from tests.harness.site import Site, run_command
from tests.vectors import WINNING_LINE

EXPORT = """async () => {
  const headers = { "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1] };
  return (await fetch("/accounts/export/", { method: "POST", headers })).json();
}"""


@pytest.fixture
def site(request, tmp_path, clock, release):
    environment = {"PYRAMID_DATA_DIR": str(tmp_path), "PYRAMID_SECRET_KEY": SECRET_KEY}
    if settings.ON_POSTGRES:
        postgres = request.getfixturevalue("postgres")
        postgres.client("createdb", f"release-{release}")
        environment["DATABASE_URL"] = postgres.url(f"release-{release}")
    loading = run_command(
        release, program=[sys.executable, "-m", "tests.harness.earlier_release"], **environment
    )
    assert loading.returncode == 0, loading.stdout
    clock.move_to(SITES[release]["now"])
    with Site(clock=clock, **environment) as site:
        yield site
        assert "Traceback" not in site.output


@pytest.fixture
def reopen(site, open_page, release):
    def reopen(name, path):
        kept = SITES[release]["browsers"][name]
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
@pytest.mark.parametrize("release", ["0.1"])
def test_everything_opens_whole_and_every_cookie_and_link_works(site, clock, reopen, open_page):
    [club], [room] = rows_of("0.1", "game.club"), rows_of("0.1", "game.room")

    def best_times():
        rows = json.loads(site.get(f"/api/v1/clubs/{club['invite_key']}/daily/today").text)["best"]
        return [(row["name"], row["time_ms"]) for row in rows]

    assert best_times() == [("Mia", 60_224), ("Reader", 70_362), ("Teacher", 90_000)]

    bo = reopen("bo", f"/race/{room['invite_key']}/")
    table.play_quickly(bo, line_of(102)[5:])
    expect(table.cover(bo, "done")).to_contain_text("Cleared!")

    # Mia adds her second try, and yesterday's receipt, to the win that was stored. Then she finishes it.
    mia = reopen("mia", "/")
    with mia.expect_navigation():
        table.confirm(mia)
    table.play_quickly(mia, WINNING_LINE[10:])
    table.expect_win(mia)
    table.expect_figures(mia, played=3, won=3)
    mia.goto("/stats/")
    expect(mia.locator('[data-streak="current"]')).to_have_text("2")
    assert len(mia.evaluate(EXPORT)["game.attempt"]) == 3
    tablet = open_page(site, f"/clubs/place/{SITES['0.1']['browsers']['mia']['cookies']['racer']}/")
    tablet.get_by_role("button", name="Yes, that").click()
    expect(tablet.locator(".club-hero")).to_contain_text("you are Mia")

    with blog(site) as address:
        reader = reopen("reader", address(f"club={club['embed_key']}", "", "127.0.0.1")).frame_locator(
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


@pytest.mark.both_databases
@pytest.mark.parametrize("release", ["0.2"])
def test_a_cup_in_mid_round_earlier_guests_and_every_way_in_open_whole(site, clock, reopen, open_page):
    stored, (_, club), (held, running) = SITES["0.2"], rows_of("0.2", "game.club"), rows_of("0.2", "game.cup")

    def best_times():
        rows = json.loads(site.get(f"/api/v1/clubs/{club['invite_key']}/daily/today").text)["best"]
        return sorted(row["name"] for row in rows)

    # Bo plays on in the cup's first round, and then in his daily.
    shared = reopen("shared", f"/race/cup-{running['slug']}/")
    storage = stored["browsers"]["shared"]["storage"]
    [raced] = [json.loads(text) for name, text in storage.items() if ":game:room:" in name]
    game = Game.from_deal(rows_of("0.2", "game.round")[-1]["deal"]).replay(raced["log"])
    assert len(game.log) == 5
    table.play_quickly(shared, solve(game.position).line)
    expect(table.cover(shared, "done")).to_contain_text("Cleared!")
    shared.goto("/")
    table.play_quickly(shared, WINNING_LINE[10:])
    table.expect_win(shared)
    assert best_times() == ["Bo", "Mia", "Reader"]

    # Mia is on that browser's list of earlier guests, and has a return code too.
    shared.goto("/guest/")
    press(shared, "Mia")
    press(shared, "Yes, that’s me")
    expect(shared.locator(".club-hero")).to_contain_text("you are Mia")
    shared.goto("/stats/")
    table.expect_figures(shared, played=1, won=1)
    assert "Mia" in site.post("/clubs/code/", {"code": stored["return_code"]}).text

    with blog(site) as address:
        host = reopen("reader", address(f"club={club['embed_key']}", "", "127.0.0.1"))
        expect(host.frame_locator("iframe").locator("[data-club]")).to_contain_text("You are \u2068Reader")
        table.expect_figures(host.frame_locator("iframe"), played=1, won=1)
    table.expect_figures(reopen("visitor", "/stats/"), played=2, won=1)

    assert len(reopen("teacher", "/fair-play/").evaluate(EXPORT)["game.cupentry"]) == 1
    recovery = {"username": "Teacher", "code": stored["recovery_code"]}
    recovery |= dict.fromkeys(["password1", "password2"], "another long password")
    assert site.post("/accounts/recover/", recovery).status == 302

    device = open_page(site, None, base_url=site.url.replace("127.0.0.1", "localhost"))
    devtools = device.context.new_cdp_session(device)
    devtools.send("WebAuthn.enable")
    authenticator = devtools.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
    devtools.send("WebAuthn.addCredential", authenticator | {"credential": stored["passkey"]})
    device.goto("/accounts/login/?next=/fair-play/")
    press(device, "Sign in with a passkey")
    expect(device.locator("body")).to_have_attribute("data-player", "Ada")

    # That release left a deleted owner's title and a renamed member's old nickname on this cup.
    results = json.loads(site.get(f"/api/v1/cups/{held['slug']}").text)
    assert (results["title"], results["standings"][0]["name"]) == (f"Cup {held['schedule']}", "Polite")
