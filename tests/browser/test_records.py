"""The calendar, a day's page, the monthly table, stats and profiles."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.harness.chromium import assert_accessible
from tests.harness.pictures import share_unlike, view_in_greyscale
from tests.harness.players import make_player
from tests.harness.records import make_field, play_daily

PHONE = {"viewport": {"width": 360, "height": 640}, "color_scheme": "dark"}

# What the table stores at the end of a visitor's game.
RECORD_AS_GUEST = """([started, daily, timeMs, passes]) => {
  const [token, startedAt] = [started + passes, Date.parse(started)];
  const result = { token, passes, daily, startedAt, endedAt: startedAt + timeMs, played: true, timeMs };
  localStorage.setItem(`pyramid-race:result:${token}`, JSON.stringify({ ...result, version: 1 }));
}"""


@pytest.fixture
def site(server, clock):
    clock.move_to("2026-12-25 12:00")
    return server


@pytest.fixture
def ada(site, clock):
    """Cleared the 20th and the 21st, tried the 23rd, and cleared the 22nd late."""
    ada = make_player("ada")
    play_daily(clock, ada, "2026-12-20 09:00", seconds=95)
    play_daily(clock, ada, "2026-12-21 09:00", seconds=67)
    play_daily(clock, ada, "2026-12-23 09:00", moves=3)
    play_daily(clock, ada, "2026-12-25 12:00", day="2026-12-22")
    return ada


def record_as_guest(page, started_at, day, time_ms, passes=3):
    page.evaluate(RECORD_AS_GUEST, [started_at, day, time_ms, passes])


def day(page, number):
    return page.locator(f'.day[data-date="2026-12-{number:02}"]')


def figures(page):
    return page.locator("[data-figure]")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["light desktop", "dark phone"])
def test_the_calendars_states_differ_by_words_and_in_greyscale_by_sign(site, ada, open_page, screen):
    page = open_page(site, "/daily/", ada, painted=True, **screen)
    view_in_greyscale(page)
    cells = [day(page, number) for number in range(21, 27)]
    expect(cells[0]).to_have_accessible_name("21 Cleared 1:07 first try, rank 1")
    words = [cell.locator(".day-state").text_content() for cell in cells]
    assert words == ["Cleared", "Cleared late", "Tried", "Missed", "Today", "Still to come"]
    page.wait_for_load_state("networkidle")
    cells[0].evaluate("(cell) => cell.scrollIntoView({ block: 'center' })")
    boxes = [cell.locator(".state-sign").bounding_box() for cell in cells]
    signs = [page.screenshot(clip={side: round(size) for side, size in box.items()}) for box in boxes]
    for (one, its_sign), (other, other_sign) in combinations(zip(words[:4], signs, strict=False), 2):
        assert share_unlike(page, its_sign, other_sign) > 0.1, (one, other)


def test_the_calendar_leads_to_other_months_and_to_an_earlier_days_game(site, ada, open_page):
    page = open_page(site, "/daily/", ada)
    expect(page.locator("[data-streak]")).to_have_text(["0", "2"])
    page.get_by_label("Earlier month").click()
    expect(page.locator("h1")).to_have_text("November 2026")
    page.get_by_label("Later month").click()
    day(page, 24).click()
    expect(page.get_by_role("link", name="Play this deal")).to_have_attribute("href", "/?day=2026-12-24")


def test_a_guest_gets_calendar_day_and_stats_from_their_browser(site, clock, open_page):
    play_daily(clock, make_player("lin"), "2026-12-24 09:00", seconds=61)
    clock.move_to("2026-12-25 12:00")
    page = open_page(site, "/stats/")
    expect(page.get_by_text("No games finished yet")).to_be_visible()
    record_as_guest(page, "2026-11-30T23:59:30Z", "2026-11-30", 90_000)
    for number in (1, 2, 23, 24):
        record_as_guest(page, f"2026-12-{number:02}T09:00Z", f"2026-12-{number:02}", 67_400)
    record_as_guest(page, "2026-12-25T09:00Z", "2026-12-21", None)
    record_as_guest(page, "2026-12-25T10:00Z", "2026-12-22", 80_000)
    record_as_guest(page, "2026-12-25T11:00Z", None, None, passes=1)
    page.reload()
    expect(figures(page)).to_have_text(["7", "6", "86%", "1", "5", "1:07.4"])
    expect(page.get_by_text("No games finished yet")).to_be_hidden()
    page.goto("/stats/?passes=1")
    expect(figures(page)).to_have_text(["1", "0", "0%", "0", "0", "–"])

    page.goto("/daily/")
    for number, name in ((21, "21 Tried"), (22, "22 Cleared late 1:20"), (24, "24 Cleared 1:07")):
        expect(day(page, number)).to_have_accessible_name(name)
    expect(page.locator("[data-streak]")).to_have_text(["2", "3"])
    expect(page.locator("[data-earned] strong")).to_have_text(["Bronze"])
    day(page, 24).click()
    expect(page.locator("[data-own-day]")).to_contain_text("You cleared it in 1:07.4")
    expect(page.locator(".bar.own")).to_have_attribute("data-from", "65000")

    clock.move_to("2026-12-27 00:01")
    page.goto("/daily/")
    expect(page.locator("[data-streak]")).to_have_text(["0", "3"])


def test_a_player_finds_their_row_follows_a_rival_and_filters_the_boards(site, clock, open_page):
    page = open_page(site, "/daily/2026/12/25/", make_field(clock, 27)[-1])
    names = page.locator(".ranking bdi")
    expect(page.locator(".pinned")).to_contain_text("p26")
    page.get_by_label("Go to your rank").click()
    expect(names).to_have_text(["p25", "p26"])
    page.get_by_role("link", name="p25").click()
    page.get_by_role("button", name="Follow").click()
    expect(page.get_by_role("button", name="Unfollow")).to_be_visible()

    page.goto("/daily/2026/12/25/")
    page.get_by_role("link", name="Following").click()
    page.get_by_role("link", name="First try").click()
    expect(page.locator("caption")).to_contain_text("first game")
    expect(names).to_have_text(["p25", "p26"])
    page.get_by_label("Earlier day").click()
    expect(page.get_by_text("Nobody you follow is on this leaderboard")).to_be_visible()
    page.get_by_role("link", name="December’s leaderboard").click()
    expect(names).to_have_count(26)
    page.get_by_role("link", name="Following").click()
    expect(names).to_have_text(["p25", "p26"])
    page.get_by_role("link", name="Everyone").click()
    expect(names).to_have_count(26)


def test_stats_show_figures_charts_with_their_tables_and_a_history(site, ada, open_page):
    page = open_page(site, "/stats/", ada)
    expect(figures(page)).to_have_text(["4", "3", "75%", "1", "2", "1:00.0"])
    expect(page.locator(".times circle")).to_have_count(3)
    expect(page.locator(".activity")).to_have_count(0)
    page.get_by_text("As a table").first.click()
    expect(page.locator("details[open] td.number")).to_have_text(["1:35.0", "1:07.0", "1:00.0"])
    page.get_by_role("link", name="Review").first.click()
    expect(page.get_by_role("link", name="Daily of 22 Dec 2026")).to_be_visible()


def test_full_pages_with_the_longest_name_are_accessible_and_fit_a_phone(site, ada, clock, open_page):
    play_daily(clock, make_player("W" * 30), "2026-12-21 12:00")
    clock.move_to("2026-12-25 13:00")
    page = open_page(site, None, ada, **PHONE)
    daily_pages = ("/daily/", "/daily/2026/12/21/", "/daily/2026/12/table/")
    for path in (*daily_pages, "/stats/", f"/players/{'W' * 30}/?passes=1"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        assert_accessible(page)
