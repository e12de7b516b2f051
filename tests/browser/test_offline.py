"""With no server, or with no sockets."""

import re
import shutil
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

from game.engine import Position
from game.models import Attempt
from game.services.clubs import owning
from game.services.rooms import seats
from game.solver import solve
from tests.browser import table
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


class ProxyWithNoSite(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(521)


@contextmanager
def proxy_in_place_of(site):
    with ThreadingHTTPServer(("127.0.0.1", site.port), ProxyWithNoSite) as proxy:
        Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield
        finally:
            proxy.shutdown()


def test_a_deal_that_was_never_opened_is_won_while_the_site_is_down_and_counts_once(site, open_page):
    page = visit_once(open_page, site, make_player("adalovelace"))
    assert "adalovelace" not in page.evaluate(STORED)[1]
    site.stop()

    page.goto(f"/deal/{DEAL}/")
    table.play_quickly(page, LINE[:5])
    table.tool(page, "hint").click()
    expect(table.part(page, "notice")).to_contain_text("needs a connection")
    with proxy_in_place_of(site):
        page.reload()
        table.play_quickly(page, LINE[5:])
    table.expect_win(page)
    expect(table.cover(page, "result")).to_contain_text("once the server has checked it")
    second_tab = page.context.new_page()
    second_tab.goto("/how-to-play/")
    expect(second_tab.get_by_role("heading", name="The rules")).to_be_visible()
    second_tab.goto("/ladder/")
    expect(second_tab.locator("body")).to_have_attribute("data-stored", "")

    site.start()
    expect(second_tab.locator("body")).to_have_attribute("data-player", "adalovelace")
    table.expect_figures(page, played=1, won=1)
    page.goto("/stats/")
    expect(page.locator("main")).to_contain_text("Offline or paused")
    assert list(Attempt.objects.values_list("deal", "status", "daily")) == [(DEAL, "won", None)]


def test_offline_a_guest_has_winnable_deals_the_lesson_and_word_of_what_needs_the_server(site, open_page):
    page = visit_once(open_page, site)
    page.context.grant_permissions(**table.CLIPBOARD)
    page.context.set_offline(True)

    page.goto("/deal/7/?vs=abc")
    expect(page.locator("main")).to_contain_text("need a connection")
    assert page.url.endswith("?vs=abc")
    page.get_by_role("link", name="Play a practice deal").click()
    line = line_on(page)
    event = "Object.assign(new Event('beforeinstallprompt'), {prompt: () => (window.asked = true)})"
    page.evaluate(f"dispatchEvent({event})")
    expect(install := page.locator('[data-result="install"]')).to_have_count(0)
    table.play_quickly(page, line)
    table.expect_win(page)
    if not install.is_visible():
        table.tool(page, "options").click()
    install.click()
    assert page.evaluate("asked")
    table.expect_figures(page, played=1, won=1)
    page.get_by_role("button", name="See and share your last win").click()
    page.get_by_role("dialog").get_by_role("button", name="Share").click()
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    # The server has not timed this win, so its link promises no time.
    assert "Try the same cards" in page.evaluate("navigator.clipboard.readText()")
    page.keyboard.press("Escape")
    table.cover(page, "result").get_by_role("button", name="New deal").click()
    table.expect_new_game(page)
    page.get_by_label("Replay a deal").fill(" #1,234 ")
    page.keyboard.press("Enter")
    expect(page.locator("[data-deal-name]")).to_have_text("Deal 1234")
    page.goto("/learn/")
    expect(page.locator("[data-step]")).to_contain_text("Step 1")

    expect(page.locator(".site-offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".site-offline")).to_be_hidden()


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
    page = open_page(site, None, **WITH_WORKER)
    page.add_init_script("navigator.serviceWorker.register = async () => (window.registered = true)")
    page.clock.install()
    for path, registers in (("/fair-play/", True), ("/embed/pyramid-solitaire", False)):
        page.goto(path)
        page.clock.run_for(1500)
        assert page.evaluate("'registered' in window") == registers


def expect_word_of_the_filter(page):
    expect(page.get_by_role("alert").filter(has_text="probably blocks it")).to_be_in_viewport()


def test_behind_a_filter_each_page_says_so_and_practice_plays_on(site, open_page):
    ada = make_player("ada")
    club, room = owning.create(ada.pk, "Year 9"), seats.open_room(ada).room
    paths = [f"/race/{room.invite_key}/", "/", "/live/", f"/clubs/{club.invite_key}/"]
    with socket_filter(site, hangs=False) as filtered:
        page = open_page(filtered, None, ada, **table.PHONE)
        for path in [*paths, "/embed/pyramid-solitaire?deal=daily", f"/deal/{DEAL}/"]:
            page.goto(path)
            expect_word_of_the_filter(page)
        expect(page.locator(".table-tools")).to_be_in_viewport(ratio=0.99)
        table.play_quickly(page, LINE)
        table.expect_figures(page, played=1, won=1)


def test_a_filter_that_lets_sockets_hang_is_noticed_too(site, open_page):
    with socket_filter(site, hangs=True) as filtered:
        page = open_page(filtered, None)
        page.clock.install()
        page.goto(f"/deal/{DEAL}/")
        wait_until(lambda: page.clock.fast_forward(3000) or page.get_by_text("probably blocks it").count())
        expect_word_of_the_filter(page)
        table.play_quickly(page, LINE[:1])
        expect(table.tool(page, "undo")).to_be_enabled()


def test_a_browser_that_is_too_old_is_told_so(site, open_page):
    page = open_page(site, None)
    page.add_init_script("delete HTMLElement.prototype.popover")
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("too old")
