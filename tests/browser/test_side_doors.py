"""What lies just beside the main paths: a double tap, a slow link, a small screen, a second tab."""

import datetime as dt
import re

from playwright.sync_api import expect

from accounts.models import User
from game.models import Attempt, Member, Room
from game.services.clubs import owning
from tests.browser import rooms, table
from tests.harness.clubs import join
from tests.harness.players import make_player, record
from tests.harness.processes import wait_until
from tests.vectors import GAMES, WINNABLE_DEAL, WINNING_LINE

STUCK_DEAL, STUCK_LINE = GAMES[0]["deal"], GAMES[0]["moves"].split()
MINUTE = dt.timedelta(minutes=1)
PRESS_TWICE = "(button) => { button.click(); setTimeout(() => button.click(), 150); }"


def slow_down(page, milliseconds=400):
    link = page.context.new_cdp_session(page)
    link.send("Network.enable")
    rates = {"downloadThroughput": -1, "uploadThroughput": -1}
    link.send("Network.emulateNetworkConditions", {"offline": False, "latency": milliseconds, **rates})


def test_a_double_tap_on_a_slow_link_joins_once(site, open_page, embed):
    page = open_page(site, "/race/")
    slow_down(page)
    page.get_by_label("Nickname").fill("Bo")
    page.get_by_role("button", name="Quick race").evaluate(PRESS_TWICE)
    expect(page.get_by_role("list", name="Players")).to_have_text(re.compile("^Bo"))

    club = owning.create(make_player("ada").pk, "Readers")
    frame = embed(open_page(site, None), f"deal=daily&club={club.embed_key}")
    frame.get_by_placeholder("Your nickname").fill("Cy")
    frame.get_by_role("button", name="Join").evaluate("(button) => { button.click(); button.click(); }")
    expect(frame.locator("[data-club-note]")).to_contain_text("You are")
    assert (User.objects.count(), Member.objects.count(), Room.objects.count()) == (3, 2, 1)


def test_a_series_that_a_pacer_wins_does_not_crown_the_player(site, open_page, clock):
    page = open_page(site, "/race/", make_player("ada"))
    rooms.press(page, "Make a room")
    page.get_by_label("Computer pacer").select_option("fast")
    page.get_by_label("Rounds").select_option("2")
    wait_until(Room.objects.filter(pacer="fast", round_count=2).exists)
    for number, label in enumerate(("Start the race", "Next round"), 1):
        rooms.press(page, label)
        rooms.dealt(clock, number, page)
        rooms.give_up(page)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    expect(page.locator('.room-podium [data-place="1"]')).to_contain_text("computer")


def test_the_stuck_notice_leaves_the_top_card_and_a_review_deals_new_cards(site, open_page):
    page = open_page(site, f"/deal/{STUCK_DEAL}/", viewport={"width": 320, "height": 568})
    table.play_quickly(page, STUCK_LINE)
    notice = table.part(page, "notice")
    expect(notice).to_contain_text("stuck")
    box, top_card = (
        notice.locator("p").bounding_box(),
        page.locator(".table [data-card]").first.bounding_box(),
    )
    assert box["y"] + box["height"] <= top_card["y"]
    notice.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="New deal").click()
    expect(page).to_have_url(re.compile(rf"/deal/(?!{STUCK_DEAL}/)\d+/$"))


def test_restart_after_a_pause_with_no_move_starts_the_clock_afresh(site, open_page, clock):
    page = open_page(site, f"/deal/{STUCK_DEAL}/", make_player("ada"))
    table.wait_for_cards(page)
    clock.advance(minutes=5)
    table.tool(page, "pause").click()
    rooms.press(page, "Resume")
    table.tool(page, "restart").click()
    wait_until(lambda: Attempt.objects.filter(status="open", started_at__gt=clock.now() - MINUTE).exists())
    expect(table.part(page, "clock")).to_have_text(re.compile("^0:0"))


def test_a_reader_sees_their_own_row_and_times_show_in_a_sandbox(site, open_page, embed):
    club = owning.create(make_player("ada").pk, "Readers")
    for number in range(12):
        record(join(club, f"Reader{number}").player, WINNABLE_DEAL, WINNING_LINE, seconds=40 + number)
    page = open_page(site, None, **table.PHONE)
    frame = embed(page, f"deal=daily&club={club.embed_key}", 'sandbox="allow-scripts"')
    expect(frame.locator("[data-best] .race-figure").first).to_be_visible()
    frame.get_by_placeholder("Your nickname").fill(f"{site.url}/clubs/place/Reader11/")
    frame.get_by_role("button", name="Join").click()
    own = frame.locator("[data-best] [aria-current]")
    expect(own).to_have_text(re.compile("^12Reader11"))
    expect(own).to_be_in_viewport(ratio=0.9)
    frame.get_by_role("button", name="Show everyone").click()
    expect(frame.locator("[data-best]")).to_contain_text("Reader10")
