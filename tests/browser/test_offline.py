"""With no server, or with no sockets."""

import re
import shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from game.engine import Position
from game.models import Attempt
from game.services.clubs import owning
from game.solver import solve
from tests.browser import table
from tests.harness.chromium import assert_accessible
from tests.harness.filters import socket_filter
from tests.harness.players import make_player
from tests.harness.processes import ROOT, wait_until
from tests.harness.site import Site
from tests.vectors import GAMES

DEAL, LINE = GAMES[2]["deal"], GAMES[2]["moves"].split()
WITH_WORKER = {"service_workers": "allow"}
STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const answers = (await Promise.all(stores.map((store) => store.matchAll()))).flat();
  return [stores.length, (await Promise.all(answers.map((answer) => answer.text()))).join()];
}"""


def visit_once(open_page, site, player=None):
    page = open_page(site, player=player, **WITH_WORKER)
    wait_until(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    return page


def line_on(page):
    expect(page).to_have_url(re.compile(r"/deal/\d+/"))
    return solve(Position.from_deal(int(re.search(r"/deal/(\d+)", page.url)[1]))).line


def test_a_deal_that_was_never_opened_is_won_offline_and_counts_once(start_site, daily, open_page):
    site = start_site()
    page = visit_once(open_page, site, make_player("adalovelace"))
    assert "adalovelace" not in page.evaluate(STORED)[1]
    site.stop()

    page.goto(f"/deal/{DEAL}/")
    table.play_quickly(page, LINE[:5])
    table.tool(page, "hint").click()
    expect(table.part(page, "notice")).to_contain_text("needs a connection")
    page.reload()
    table.play_quickly(page, LINE[5:])
    table.expect_win(page)
    expect(table.cover(page, "result")).to_contain_text("once the server has checked it")
    second_tab = page.context.new_page()
    second_tab.goto("/how-to-play/")
    expect(second_tab.get_by_role("heading", name="The rules")).to_be_visible()

    site.start()
    table.expect_figures(page, played=1, won=1)
    page.goto("/stats/")
    expect(page.locator("main")).to_contain_text("Offline or paused")
    assert list(Attempt.objects.values_list("deal", "status", "daily")) == [(DEAL, "won", None)]


def test_offline_a_guest_has_winnable_deals_the_lesson_and_word_of_what_needs_the_server(
    start_site, daily, open_page
):
    site = start_site()
    page = visit_once(open_page, site)
    site.stop()

    page.goto("/race/")
    expect(page.locator("main")).to_contain_text("need a connection")
    assert_accessible(page)
    page.get_by_role("link", name="Play a practice deal").click()
    table.play_quickly(page, line_on(page))
    table.expect_figures(page, played=1, won=1)
    table.cover(page, "result").get_by_role("button", name="New deal").click()
    table.expect_left(page, 28)
    page.get_by_label("Replay a deal").fill(" #1,234 ")
    page.keyboard.press("Enter")
    expect(page.locator("[data-deal-name]")).to_have_text("Deal 1234")
    page.goto("/learn/")
    expect(page.locator("[data-step]")).to_contain_text("Step 1")

    page.goto("/")
    site.start()
    expect(table.cover(page, "start")).to_be_visible()


def test_a_practice_game_that_loses_its_link_ends_at_once_and_counts_once(site, open_page):
    page = open_page(site, None, make_player("ada"))
    wire = table.Wire(page)
    page.goto(f"/deal/{DEAL}/")
    table.play_quickly(page, LINE[:5])
    wait_until(lambda: Attempt.objects.filter(journal__seq=5).exists())
    wire.cut()
    table.play_quickly(page, LINE[5:])
    table.expect_win(page)
    table.expect_figures(page, played=1, won=1)
    assert Attempt.objects.get().trust == "local"


def test_an_upgrade_replaces_the_store_whole_and_leaves_a_game_alone(
    transactional_db, daily, open_page, tmp_path
):
    for part in ("accounts", "game", "pyramid_site", "static", "templates"):
        shutil.copytree(ROOT / part, tmp_path / part)
    shutil.copy(ROOT / "manage.py", tmp_path)
    site = Site()
    site.folder = tmp_path
    with site:
        page = visit_once(open_page, site)
        page.goto(f"/deal/{DEAL}/")
        table.play_quickly(page, LINE[:5])
        earlier = page.locator("script[type=module]").get_attribute("src")
        site.stop()
        with (tmp_path / "static/built/all.css").open("a") as styles:
            styles.write(".upgraded { color: red; }")
        site.start()
        page.evaluate("async () => (window.isTheSamePage = await navigator.serviceWorker.ready).update()")
        wait_until(lambda: (now := page.evaluate(STORED))[0] == 1 and ".upgraded" in now[1])
        assert earlier not in page.evaluate(STORED)[1]
        table.play_quickly(page, LINE[5:])
        table.expect_win(page)
        assert page.evaluate("'isTheSamePage' in window")


def test_the_embed_registers_no_worker(site, open_page):
    page = open_page(site, "/embed/pyramid-solitaire", **WITH_WORKER)
    table.wait_for_cards(page)
    page.wait_for_timeout(1500)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_installing_is_offered_only_after_a_win(site, open_page):
    page = open_page(site, f"/deal/{DEAL}/")
    event = "Object.assign(new Event('beforeinstallprompt'), {prompt: () => (window.asked = true)})"
    page.evaluate(f"dispatchEvent({event})")
    expect(offer := page.get_by_role("button", name="Install")).to_be_hidden()
    table.play_quickly(page, LINE)
    offer.click()
    assert page.evaluate("asked")


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_a_pause_hides_the_cards_and_stops_the_clock_even_over_a_reload(site, open_page, is_signed_in):
    page = open_page(site, None, make_player("ada") if is_signed_in else None)
    page.clock.install()
    page.goto(f"/deal/{DEAL}/")
    table.play_quickly(page, LINE[:5])
    table.tool(page, "pause").click()
    expect(page.locator(".table :is([data-face], [data-card])")).to_have_count(0)
    page.clock.fast_forward("20:00")
    page.reload()
    expect(table.cover(page, "paused")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Resume").click()
    expect(table.part(page, "clock")).to_have_text(re.compile(r"^0:"))
    wait_until(lambda: table.tool(page, "hint").click() or "Hint:" in table.part(page, "notice").inner_text())
    table.play_quickly(page, LINE[5:])
    table.expect_win(page)
    table.expect_figures(page, played=1, won=1)


def test_restarting_after_a_pause_deals_afresh_even_before_the_server_has_the_loss(site, open_page):
    page = open_page(site, f"/deal/{DEAL}/", make_player("ada"))
    table.play_quickly(page, LINE[:5])
    wait_until(lambda: Attempt.objects.filter(journal__seq=5).exists())
    page.route("**/play/claim", lambda route: route.abort())
    for action in ("pause", "pause", "restart"):
        table.tool(page, action).click()
    table.confirm(page)
    wait_until(lambda: page.title() and Attempt.objects.count() == 2)
    table.expect_left(page, 28)
    page.unroute("**/play/claim")
    table.play_quickly(page, LINE)
    table.expect_win(page)
    wait_until(lambda: page.title() and Attempt.objects.filter(trust="local").exists())
    table.expect_figures(page, played=2, won=1)


def test_a_new_deal_from_a_pause_leaves_no_game_behind(site, open_page):
    page = open_page(site, f"/deal/{DEAL}/")
    table.play_quickly(page, LINE[:5])
    for action in ("pause", "new"):
        table.tool(page, action).click()
    table.confirm(page)
    table.expect_left(page, 28)
    table.wait_for_cards(page)
    page.reload()
    table.expect_figures(page, played=1, won=0)
    page.wait_for_function(f"() => !Object.keys(localStorage).join().includes(':{DEAL}:')")


def test_a_race_cannot_be_paused(page):
    page.keyboard.press("p")
    expect(table.tool(page, "pause")).to_have_count(0)
    page.goto("/embed/pyramid-solitaire?deal=daily")
    table.start(page)
    page.keyboard.press("p")
    expect(table.tool(page, "pause")).to_be_disabled()
    expect(table.cover(page, "paused")).to_be_hidden()


@pytest.mark.parametrize("hangs", [False, True])
def test_behind_a_filter_each_page_says_so_and_practice_plays_on(site, open_page, hangs):
    ada = make_player("ada")
    club = owning.create(ada.pk, "Year 9")
    with socket_filter(site, hangs=hangs) as filtered:
        page = open_page(filtered, "/race/", ada, **table.PHONE)
        page.get_by_role("button", name="Make a room").click()
        page.wait_for_url(re.compile(r"/race/\w+"))
        others = ["/", "/live/", f"/clubs/{club.invite_key}/", "/embed/pyramid-solitaire?deal=daily"]
        for path in [page.url, *others * (not hangs), f"/deal/{DEAL}/"]:
            page.goto(path)
            expect(page.get_by_role("alert").filter(has_text="probably blocks it")).to_be_in_viewport()
        expect(page.locator(".table-tools")).to_be_in_viewport(ratio=0.99)
        table.play_quickly(page, LINE)
        table.expect_figures(page, played=1, won=1)


def test_a_browser_that_is_too_old_is_told_so(site, open_page):
    page = open_page(site, None)
    page.add_init_script("delete HTMLElement.prototype.popover")
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("too old")


class ProxyWithNoSite(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(521)


def test_a_proxys_error_gives_way_to_the_stored_page_whose_share_promises_no_time(
    start_site, daily, open_page
):
    site = start_site()
    page = visit_once(open_page, site)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    site.stop()
    with ThreadingHTTPServer(("127.0.0.1", site.port), ProxyWithNoSite) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            page.goto(f"/deal/{DEAL}/")
            table.play_quickly(page, LINE)
            table.expect_win(page)
            page.get_by_role("button", name="See and share your last win").click()
            page.get_by_role("dialog").get_by_role("button", name="Share").click()
            expect(page.get_by_role("dialog")).to_contain_text("Copied")
        finally:
            proxy.shutdown()
    assert "Try the same cards" in page.evaluate("navigator.clipboard.readText()")
