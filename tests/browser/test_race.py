"""Today's race, on the home page."""

import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from game.engine import Game
from game.models import Attempt, DailyDeal
from tests.browser import accounts, table
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player, record
from tests.vectors import GAMES, WINNABLE_DEAL, WINNING_LINE

NEXT_DEAL, NEXT_LINE = GAMES[2]["deal"], GAMES[2]["moves"].split()

# Adds 150 ms each way. For each move, notes what the board showed before the server could hear of it.
DISTANT_SOCKET = """
window.drawn = [];
const countCards = (state) => document.querySelectorAll(`.board-card[data-state="${state}"]`).length;
window.WebSocket = class extends WebSocket {
  send(text) {
    if (JSON.parse(text).seq > drawn.length) drawn.push([countCards("gone"), countCards("down")]);
    setTimeout(() => super.send(text), 150);
  }
  set onmessage(listener) {
    super.onmessage = listener && ((event) => setTimeout(listener, 150, event));
  }
};
"""


def rival(page, text):
    return page.locator("[data-rivals] li", has_text=text)


def best_times(page):
    return page.locator("[data-best] li[data-placing]")


def win(page, clock, line=WINNING_LINE, seconds=60):
    table.wait_for_cards(page)
    clock.advance(seconds=seconds)
    table.play_quickly(page, line)
    table.expect_win(page)


def add_daily(date):
    return DailyDeal.objects.create(date=date, deal=NEXT_DEAL, win_share=0.2, par=70)


def test_two_newcomers_race_and_the_distant_one_never_waits_for_the_server(site, open_page, clock):
    near, far = (open_page(site, None) for _ in range(2))
    far.add_init_script(DISTANT_SOCKET)
    for page, name in ((near, "near"), (far, "far")):
        accounts.sign_up(page, name)
        table.start(page)
    table.play(far, WINNING_LINE[:3])
    table.play(near, WINNING_LINE[:1])
    expect(rival(near, "far")).to_contain_text("22 left")
    expect(rival(far, "near")).to_contain_text("26 left")
    expect(rival(near, "You").locator(".race-place")).to_have_text("2")

    clock.advance(seconds=30)
    table.play(far, WINNING_LINE[3:])
    expect(table.cover(far, "result")).to_contain_text("Rank 1")
    table.play(near, WINNING_LINE[1:])
    expect(table.cover(near, "result")).to_contain_text("Rank 2")
    positions = Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE).positions[1:-1]
    assert far.evaluate("drawn")[:-1] == [
        [52 - position.left - len(position.talon), len(position.stock)] for position in positions
    ]

    time = far.locator('[data-result="figure"]').inner_text()
    site.stop()
    site.start()
    near.reload()
    expect(best_times(near)).to_have_text([f"1far{time}", re.compile("^2near")])


@pytest.mark.parametrize("path", ["/", f"/deal/{WINNABLE_DEAL}/"])
def test_todays_cards_wait_for_start_and_a_hint_warns_before_it_costs_a_rank(site, open_page, clock, path):
    page = open_page(site, path, make_player("ada"))
    expect(table.cover(page, "start")).to_contain_text("can be won in 60 moves")
    assert page.locator("[data-face]").count() == Attempt.objects.count() == 0
    table.start(page)
    page.keyboard.press("h")
    page.get_by_role("button", name="Keep playing").click()
    table.play(page, WINNING_LINE[:1])
    assert not Attempt.objects.get().assisted
    page.keyboard.press("h")
    table.confirm(page)
    expect(page.locator("[data-mark=hint]").first).to_be_visible()
    win(page, clock, WINNING_LINE[1:])
    expect(table.cover(page, "result")).to_contain_text(
        "Not ranked, because you had a hint or other help at this deal"
    )
    attempt = Attempt.objects.get().pk
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", f"/review/{attempt}/")


def test_a_guest_who_loses_and_then_wins_can_review_share_and_sign_up(site, open_page, clock, daily):
    page = open_page(site, permissions=["clipboard-read", "clipboard-write"])
    table.start(page)
    table.play(page, WINNING_LINE[:1])
    table.tool(page, "give-up").click()
    table.confirm(page)
    expect(table.cover(page, "result")).to_contain_text("26 left")
    expect(page.get_by_role("link", name="Review")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    table.expect_left(page, 28)
    win(page, clock)
    table.expect_figures(page, played=2, won=1)
    expect(page.locator('[data-result="signup"]')).to_have_attribute("href", "/accounts/signup/?won=1")
    review = rf"^/review/#deal=101&passes=3&log=6s%2B7s%203s.*&times=\d+(,\d+){{{len(WINNING_LINE) - 1}}}$"
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", re.compile(review))
    page.get_by_role("button", name="Share").click()
    expect(table.cover(page, "result")).to_contain_text("Copied")
    assert re.fullmatch(
        rf"Pyramid Race {daily.date}\n🔺 Cleared in 1:\d\d\.\d · 63 moves\n[🟩🟨🟥]{{7}}\n"
        rf"Can you beat it\?\n{site.url}/\?day={daily.date}&vs=[a-z2-7]{{60,160}}",
        page.evaluate("navigator.clipboard.readText()"),
    )
    assert not Attempt.objects.exists()


def test_recordings_run_against_the_players_own_clock(site, open_page, clock):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE, seconds=6000)
    page = open_page(site)
    ghost = rival(page, "recording · leader")
    expect(ghost).to_contain_text("lin")
    table.start(page)
    expect(ghost).to_contain_text("28 left")
    clock.advance(seconds=100)
    expect(ghost).to_contain_text("26 left")
    expect(page.locator("[data-rivals] li:not([data-kind=computer]) bdi")).to_have_text(["lin", "You"])
    table.play(page, WINNING_LINE[:2])
    expect(page.locator("[data-rivals] li:not([data-kind=computer]) bdi")).to_have_text(["You", "lin"])


def test_a_player_outside_the_top_ten_sees_their_own_place(site, open_page):
    players = [make_player(f"player{number}") for number in range(12)]
    for number, player in enumerate(players):
        record(player, WINNABLE_DEAL, WINNING_LINE, seconds=60 + number)
    page = open_page(site, player=players[-1])
    expect(best_times(page).last).to_have_text("12player111:11.0")
    assert_accessible(page)


def test_a_game_over_midnight_belongs_to_its_first_day_and_the_page_offers_the_next(
    site, open_page, clock, daily
):
    add_daily(daily.date + dt.timedelta(days=1))
    clock.move_to(f"{daily.date}T23:58:00")
    page, idle = open_page(site, player=make_player("ada")), open_page(site)
    table.start(page)
    win(page, clock, seconds=180)
    expect(table.cover(page, "result")).to_contain_text("Rank 1")
    attempt = Attempt.objects.get()
    assert (attempt.daily_id, attempt.on_the_day) == (daily.date, True)
    expect(idle.locator(".table-subtitle")).to_contain_text(f"No. {NEXT_DEAL}")
    table.cover(page, "result").get_by_role("link", name="Play the new deal").click()
    expect(table.cover(page, "start")).to_be_visible()
    expect(page.locator(".table-subtitle")).to_contain_text(f"No. {NEXT_DEAL}")
    expect(page.locator("[data-best-empty]")).to_be_visible()


def test_a_page_that_waits_for_midnight_races_the_new_deal_without_a_reload(site, open_page, clock, daily):
    tomorrow = add_daily(daily.date + dt.timedelta(days=1))
    clock.move_to(f"{daily.date}T23:58:00")
    page, sockets = open_page(site, None, player=make_player("ada")), []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto("/")
    page.evaluate("window.isTheSamePage = true")
    clock.advance(minutes=3)
    expect(table.cover(page, "start")).to_contain_text(f"{tomorrow.date:%A} {tomorrow.date.day}")
    table.start(page)
    win(page, clock, NEXT_LINE)
    expect(table.cover(page, "result")).to_contain_text("Rank 1")
    expect(page.locator("[data-best]")).to_contain_text("ada")
    assert Attempt.objects.get().daily_id == tomorrow.date
    assert page.evaluate("isTheSamePage") and len(sockets) == 1


def test_a_reload_after_midnight_leads_back_to_the_game_in_hand(site, open_page, clock, daily):
    add_daily(daily.date + dt.timedelta(days=1))
    clock.move_to(f"{daily.date}T23:58:00")
    page = open_page(site, player=make_player("ada"))
    table.start(page)
    table.play(page, WINNING_LINE[:2])
    clock.advance(minutes=3)
    page.reload()
    page.get_by_role("link", name="Finish your earlier game").click()
    win(page, clock, WINNING_LINE[2:])
    expect(table.cover(page, "result")).to_contain_text("Rank 1")


def test_in_kolkata_the_deal_changes_at_half_past_five(site, open_page, clock, daily):
    tomorrow = add_daily(daily.date + dt.timedelta(days=1))
    clock.move_to(f"{daily.date}T23:50:00")
    page = open_page(site, timezone_id="Asia/Kolkata", locale="en-GB")
    expect(page.locator("[data-countdown]")).to_have_text(re.compile(r"Next deal in \d+:\d\d, at 5:30"))
    table.start(page)
    win(page, clock)
    clock.advance(minutes=20)
    page.reload()
    table.start(page)
    win(page, clock, NEXT_LINE)
    for date in (daily.date, tomorrow.date):
        page.goto(f"/daily/{date:%Y/%m}/")
        expect(page.locator(f'[data-date="{date}"]')).to_have_attribute("data-state", "cleared")


def test_the_devices_clock_changes_nothing(site, open_page, clock):
    page = open_page(site, None)
    page.clock.set_fixed_time(clock.now() + dt.timedelta(days=1, hours=3))
    page.goto("/")
    table.start(page)
    table.play(page, WINNING_LINE[:1])
    page.reload()
    table.expect_left(page, 26)
    page.clock.set_fixed_time(clock.now() - dt.timedelta(hours=3))
    clock.advance(minutes=10)
    expect(table.part(page, "clock")).to_have_text(re.compile(r"^1\d:\d\d$"))
    expect(page.locator("[data-countdown]")).to_contain_text(re.compile(r"in 1[01]:\d\d:\d\d"))
    expect(page.locator(".table-subtitle")).to_contain_text(f"No. {WINNABLE_DEAL}")


def test_an_earlier_day_is_playable_but_not_ranked(site, open_page, clock, daily):
    earlier = add_daily(daily.date - dt.timedelta(days=5))
    page = open_page(site, f"/?day={earlier.date}", make_player("ada"))
    table.start(page)
    win(page, clock, NEXT_LINE)
    expect(table.cover(page, "result")).to_contain_text("this deal’s day is over")
    assert Attempt.objects.get().daily_id == earlier.date
