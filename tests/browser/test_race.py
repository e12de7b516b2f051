"""Today's race, on the home page."""

import datetime as dt
import re

from playwright.sync_api import expect

from game.engine import Game
from game.models import Attempt, DailyDeal
from game.services.clubs import owning
from tests.browser import table
from tests.harness.players import make_player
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


def read_the_clock(page):
    """A page learns the time from a ping, and sends one as soon as its network is back."""
    page.evaluate("dispatchEvent(new Event('online'))")


def win(page, clock, line=WINNING_LINE, seconds=60):
    table.wait_for_cards(page)
    clock.advance(seconds=seconds)
    table.play_quickly(page, line)
    table.expect_win(page)


def add_daily(date, deal=NEXT_DEAL):
    return DailyDeal.objects.create(date=date, deal=deal, win_share=0.2, par=70)


def test_two_players_race_and_the_distant_one_never_waits_for_the_server(site, open_page, connect, clock):
    far, near = open_page(site, None, make_player("far")), connect(site, make_player("near"))
    far.add_init_script(DISTANT_SOCKET)
    far.goto("/")
    table.start(far)
    near.start(daily="today")
    near.play(*WINNING_LINE[:1])
    table.play(far, WINNING_LINE[:8])
    expect(rival(far, "near")).to_contain_text("26 left")
    expect(rival(far, "You").locator(".racer-place")).to_have_text("1")
    positions = Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE[:8]).positions[1:]
    far.wait_for_function("() => drawn.length >= 8")
    assert far.evaluate("drawn") == [
        [52 - position.left - len(position.talon), len(position.stock)] for position in positions
    ]

    win(far, clock, WINNING_LINE[8:], seconds=30)
    expect(table.cover(far, "result")).to_contain_text("First try: 1st of 1.")
    clock.advance(seconds=30)  # The near player started later, and could otherwise be the quicker.
    near.play(*WINNING_LINE[1:])
    expect(table.cover(far, "result")).to_contain_text("First try: 1st of 2. 2 cleared it.")


def test_todays_cards_wait_for_start_and_a_hint_warns_before_it_costs_a_rank(site, open_page, clock):
    page = open_page(site, None, make_player("ada"))
    for path in ("/", f"/deal/{WINNABLE_DEAL}/"):
        page.goto(path)
        expect(table.cover(page, "start")).to_contain_text("always winnable")
        assert page.locator("[data-face]").count() == Attempt.objects.count() == 0
    table.start(page)
    page.keyboard.press("h")
    page.get_by_role("button", name="Keep playing").click()
    table.play_quickly(page, WINNING_LINE[:1])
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


def test_a_game_over_midnight_belongs_to_its_first_day_and_an_idle_page_races_the_next(
    site, open_page, clock, daily
):
    tomorrow = add_daily(daily.date + dt.timedelta(days=1))
    clock.move_to(f"{daily.date}T23:58:00")
    page, sockets = open_page(site, player=make_player("ada")), []
    idle = open_page(site, None, timezone_id="Asia/Kolkata", locale="en-GB")
    idle.on("websocket", lambda socket: sockets.append(socket.url))
    idle.goto("/")
    idle.evaluate("Math.random = () => 0")  # Pages spread out their requests for the new day.
    expect(idle.locator("[data-countdown]")).to_have_text(re.compile(r"Next deal in \d+:\d\d, at 5:30"))
    table.start(page)
    table.play_quickly(page, WINNING_LINE[:2])
    expect(rival(idle, "ada")).to_contain_text("24 left")

    clock.advance(minutes=3)
    read_the_clock(idle)
    page.reload()
    page.get_by_role("link", name="Finish your earlier game").click()
    win(page, clock, WINNING_LINE[2:])
    expect(table.cover(page, "result")).to_contain_text("First try: 1st of 1.")
    attempt = Attempt.objects.get()
    assert (attempt.daily_id, attempt.on_the_day) == (daily.date, True)

    expect(table.cover(idle, "start")).to_contain_text(f"{tomorrow.date:%A} {tomorrow.date.day}")
    expect(idle.locator("[data-best-empty]")).to_be_visible()
    table.start(idle)
    win(idle, clock, NEXT_LINE)
    expect(table.cover(idle, "result")).to_contain_text("would be 1st of 1.")
    assert idle.evaluate("Math.random() === 0") and len(sockets) == 1, "It is the same page."

    clock.advance(days=1)
    add_daily(tomorrow.date + dt.timedelta(days=1), WINNABLE_DEAL + 1000)
    read_the_clock(idle)
    table.cover(idle, "result").get_by_role("link", name="Play the new deal").click()
    expect(idle.locator(".table-subtitle")).to_contain_text(f"No. {WINNABLE_DEAL + 1000}")


def test_the_devices_clock_changes_nothing(site, open_page, clock):
    page = open_page(site, None)
    page.clock.set_fixed_time(clock.now() + dt.timedelta(days=1, hours=3))
    page.goto("/")
    table.start(page)
    table.play_quickly(page, WINNING_LINE[:1])
    page.reload()
    table.expect_left(page, 26)
    expect(rival(page, "You")).to_be_visible()
    page.clock.set_fixed_time(clock.now() - dt.timedelta(hours=3))
    clock.advance(minutes=10)
    read_the_clock(page)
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


def test_the_offline_page_says_that_a_daily_under_way_is_kept(page):
    table.play_quickly(page, WINNING_LINE[:2])
    page.goto("/offline/")
    expect(page.get_by_text("Your game at the daily deal is kept")).to_be_visible()


def test_an_embedded_club_clears_its_readers_row_at_midnight(site, open_page, clock, daily):
    club = owning.create(make_player("teacher").pk, "Year 9")
    add_daily(daily.date + dt.timedelta(days=1))
    page = open_page(site, f"/embed/pyramid-solitaire?club={club.embed_key}")
    page.get_by_placeholder("Your nickname").fill("Mia")
    page.get_by_role("button", name="Join").click()
    expect(page.locator("[data-club-note]")).to_contain_text("Mia")
    table.start(page)
    win(page, clock)
    expect(table.cover(page, "result")).to_contain_text(re.compile("First try in .Year 9.: 1st of 1"))
    expect(page.locator("[data-best] [aria-current]")).to_contain_text("Mia")
    clock.advance(days=1)
    expect(page.locator("[data-best-empty]")).to_be_visible()
