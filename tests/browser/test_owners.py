"""A game belongs to whoever began it, whatever becomes of the cookie."""

import random
import re

import pytest
from playwright.sync_api import expect

from accounts.models import User
from game.engine import Game
from game.models import Attempt, Room
from game.services.players import stats
from game.services.players.guests import merge
from tests.browser import accounts, table
from tests.browser.rooms import dealt, give_up, press
from tests.harness.players import make_player, sign_in
from tests.harness.processes import wait_until
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

LEFT = [position.left for position in Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE).positions]


@pytest.fixture
def ada(site):
    return make_player("ada", password=accounts.PASSWORD)


def wired(open_page, site, player=None):
    page = open_page(site, None, player)
    wire = table.Wire(page.context)
    page.goto("/")
    table.start(page)
    return page, wire


def logs():
    return list(Attempt.objects.values_list("log", flat=True))


def test_a_win_made_offline_waits_for_a_player_whose_password_has_changed(site, open_page, ada):
    page, wire = wired(open_page, site, ada)
    wire.cut()
    table.play_quickly(page, WINNING_LINE)
    ada.set_password(accounts.PASSWORD)
    ada.save()
    wire.is_up = True
    expect(table.part(page, "notice")).to_contain_text("Sign in again to save this game")
    table.part(page, "notice").get_by_role("link", name="Sign in").click()
    accounts.fill_in(page, "ada")
    table.expect_win(page)
    assert logs() == [" ".join(WINNING_LINE)]


def test_a_guests_game_goes_on_through_a_sign_up_in_another_tab_and_counts_once(site, open_page, clock):
    page, wire = wired(open_page, site)
    table.play_quickly(page, WINNING_LINE[:9])
    clock.advance(minutes=1)
    accounts.sign_up(other := page.context.new_page(), "bo", then="/stats/")
    wire.cut()
    wire.is_up = True
    table.play_quickly(page, WINNING_LINE[9:])
    table.expect_win(page)
    wait_until(logs)  # The game began as a visitor's, so its receipt is uploaded after the win shows.
    other.reload()
    table.expect_figures(other, played=1, won=1)
    assert logs() == [" ".join(WINNING_LINE)]


def test_open_pages_follow_a_sign_up_and_a_sign_out_in_another_tab(site, open_page, clock):
    page = open_page(site)
    rooms, other = page.context.new_page(), page.context.new_page()
    rooms.goto("/race/")
    accounts.sign_up(other, "bo", then="/fair-play/")
    expect(page.locator("body")).to_have_attribute("data-player", "bo")
    table.start(page)
    clock.advance(minutes=3)  # A faster win would wait to be confirmed.
    table.play_quickly(page, WINNING_LINE)
    expect(table.cover(page, "result")).to_contain_text("First try: 1st of")
    press(rooms, "Make a room")
    rooms.wait_for_url(re.compile("/race/.+"))
    assert Room.objects.get().seats.get().name == "bo"

    accounts.sign_out(other)
    table.start(page)
    table.play_quickly(page, WINNING_LINE)
    expect(page.get_by_role("link", name="Keep this time").last).to_be_visible()
    table.expect_figures(page, played=1, won=1)


def test_a_round_won_after_signing_up_is_in_the_accounts_history(site, open_page, clock):
    page = open_page(site, "/race/")
    press(page, "Make a room")
    press(page, "Start the race")
    line, left = dealt(clock, 1, page)
    table.play_quickly(page, line[:12])
    accounts.sign_up(page.context.new_page(), "bo", then="/fair-play/")
    expect(page.locator("body")).to_have_attribute("data-player", "bo")
    table.expect_left(page, left[12])
    table.play_quickly(page, line[12:])
    won = wait_until(lambda: Attempt.objects.filter(status="won", player__username="bo").first())
    assert list(stats.history(won.player_id)) == [won]


def test_a_player_who_is_suspended_in_mid_game_is_told_so(site, open_page, ada):
    page, _ = wired(open_page, site, ada)
    ada.is_active = False
    ada.save()
    page.context.set_offline(True)
    page.context.set_offline(False)
    expect(table.part(page, "notice")).to_contain_text("suspended your account")


def test_a_visitors_game_shows_no_card_to_an_account_before_a_yes_that_names_its_cost(site, open_page, ada):
    page, _ = wired(open_page, site)
    table.play_quickly(page, WINNING_LINE[:9])
    table.tool(page, "hint").click()
    table.confirm(page)
    page.wait_for_function("localStorage['pyramid-race:coached']")
    page.context.add_cookies([{"name": "sessionid", "value": sign_in(ada), "url": site.url}])
    page.reload()
    expect(page.locator("[data-claim]")).to_contain_text("none of your later games")
    expect(page.locator(".table [data-card]:visible")).to_have_count(0)
    with page.expect_navigation():
        table.confirm(page)
    table.play_quickly(page, WINNING_LINE[9:])
    table.expect_win(page)
    assert wait_until(logs) == [" ".join(WINNING_LINE)]
    assert Attempt.objects.get().assisted


def test_a_guests_unsent_game_reaches_the_account_that_took_them_in_elsewhere(site, open_page, ada):
    page = open_page(site, "/guest/")
    press(page, "Keep my games on the site")
    expect(page.locator("h1")).to_contain_text("You are a guest")
    page.goto("/deal/7/")
    table.play_quickly(page, ["turn"])
    page.context.set_offline(True)
    give_up(page)
    expect(table.cover(page, "result")).to_be_visible()
    page.goto("about:blank")
    page.context.set_offline(False)
    merge(User.objects.get(username=None), ada)
    page.context.add_cookies([{"name": "sessionid", "value": sign_in(ada), "url": site.url}])
    page.goto("/fair-play/")
    assert wait_until(ada.attempts.filter(trust="local").first).log == "turn"


def test_no_mix_of_cookies_tabs_reloads_and_lost_links_drops_a_move_or_doubles_a_win(site, open_page, ada):
    chance, played, is_signed_in = random.Random(1), 1, True
    page, wire = wired(open_page, site, ada)
    context, other = page.context, page.context.new_page()
    table.play_quickly(page, WINNING_LINE[:1])

    def switch_cookie():
        nonlocal is_signed_in
        if is_signed_in := not is_signed_in:
            context.add_cookies([{"name": "sessionid", "value": sign_in(ada), "url": site.url}])
            other.goto("/fair-play/")
        else:
            accounts.sign_out(other)

    for step in chance.choices(["cookie", "cookie", "link", "reload", "tab"], k=9):
        if step == "cookie":
            switch_cookie()
        elif step == "link":
            wire.cut() if wire.is_up else setattr(wire, "is_up", True)
        else:
            if step == "tab":
                earlier, page = page, context.new_page()
            page.goto("/")
            if step == "tab":
                earlier.close()
            if not is_signed_in:
                expect(table.part(page, "notice")).to_contain_text("signed out")
                switch_cookie()
        table.expect_left(page, LEFT[played])
        table.play_quickly(page, moves := WINNING_LINE[played : played + chance.randint(1, 6)])
        played += len(moves)

    if not is_signed_in:
        switch_cookie()
    wire.is_up = True
    page.reload()
    table.play_quickly(page, WINNING_LINE[played:])
    table.expect_win(page)
    table.expect_figures(page, played=1, won=1)
    assert wait_until(logs) == [" ".join(WINNING_LINE)]
