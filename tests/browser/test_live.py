import datetime as dt
import re
import signal

from playwright.sync_api import expect

from game.engine import Game
from tests.browser import table, wake_lock
from tests.harness import cups
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player
from tests.harness.records import daily_on, play_daily
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

NOTE_GLIDES = """
window.glided = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, options) {
  if (frames.translate) glided.push(this.querySelector("bdi").textContent);
  return animate.call(this, frames, options);
};
"""


def names(page, kind):
    return page.locator(f'[data-list="{kind}"] bdi')


def start_racing(site, connect, name, moves):
    socket = connect(site, make_player(name))
    socket.start(daily="today")
    socket.play(*WINNING_LINE[:moves])
    return socket


def test_a_watcher_sees_rows_glide_past_each_other_and_a_finish_arrive(site, clock, connect, open_page):
    page = open_page(site, "/live/", **table.MOTION)
    page.evaluate(f"() => {{ {NOTE_GLIDES} }}")
    expect(page.get_by_text("Nobody is playing today’s deal just now")).to_be_visible()
    start_racing(site, connect, "ada", 30)
    lin = start_racing(site, connect, "lin", 10)
    expect(names(page, "live")).to_have_text(["ada", "lin"])
    left = Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE[:30]).position.left
    expect(page.locator("[data-live] .racer-figure").first).to_have_text(f"{left} left")

    lin.play(*WINNING_LINE[10:-1])
    expect(names(page, "live")).to_have_text(["lin", "ada"])
    assert {"ada", "lin"} <= set(page.evaluate("glided"))

    clock.advance(minutes=1)
    lin.play(WINNING_LINE[-1])
    for kind, expected in (("recent", "lin"), ("leaders", "lin"), ("live", "ada")):
        expect(names(page, kind)).to_have_text([expected])
    expect(page.locator('[data-list="recent"]')).to_contain_text("now")
    expect(page.locator(".racer-figure[href]").first).to_have_attribute("href", re.compile(r"^/replay/\d+/$"))
    # The computers race on, and axe would count rows that are gliding past each other as crowded targets.
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert_accessible(page)


def test_the_page_rolls_over_at_midnight(site, daily, clock, open_page):
    tomorrow = daily_on(daily.date + dt.timedelta(days=1))
    play_daily(clock, make_player("ada"), f"{daily.date} 23:00")
    page = open_page(site, "/live/")
    expect(names(page, "leaders")).to_have_text(["ada"])
    expect(page.locator("[data-countdown]")).to_have_text(re.compile(r"^5\d:\d\d$"))
    clock.move_to(f"{tomorrow.date} 00:00")
    expect(page.locator("[data-day]")).to_contain_text(f"{tomorrow.date:%B %Y} · deal {tomorrow.deal}")
    expect(names(page, "leaders")).to_have_count(0)
    expect(page.locator("[data-countdown]")).to_contain_text("23:5")


def test_the_page_says_when_it_has_lost_the_server(site, open_page):
    page = open_page(site, "/live/")
    status = page.locator("[data-status]")
    expect(status).to_have_text("Live")
    page.context.set_offline(True)
    expect(status).to_have_text("Reconnecting")
    page.context.set_offline(False)
    expect(status).to_have_text("Live")


def test_the_overlay_is_a_strip_on_a_transparent_page(site, clock, connect, open_page):
    play_daily(clock, make_player("lin"))
    start_racing(site, connect, "ada", 10)
    page = open_page(site, "/live/?overlay=1", color_scheme="dark")
    expect(page.locator("bdi:visible")).to_have_text(["lin", "ada"])
    for element in ("html", "body", "main", ".overlay"):
        expect(page.locator(element)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator("html")).to_have_css("color-scheme", "normal")
    assert page.locator("body").bounding_box()["height"] < 80


def test_the_overlay_has_room_for_names_and_counts_guests(site, clock, connect, open_page):
    for name in ("Wilhelmina Harker", "Bartholomew"):
        play_daily(clock, make_player(name))
    start_racing(site, connect, "Alexandria_Great", 10)
    connect(site).start(daily="today")
    page = open_page(site, "/live/?overlay=1", viewport={"width": 1920, "height": 90})
    expect(page.locator("bdi:visible")).to_have_count(4)
    expect(page.locator("header:visible")).to_contain_text("2 racing")
    assert page.locator("bdi:visible").evaluate_all(
        "(all) => all.every((a) => a.scrollWidth <= a.clientWidth)"
    )


def test_a_viewer_on_a_phone_follows_a_cup_from_countdown_to_podium(site, clock, open_page):
    clock.move_to(clock.now().replace(hour=17, minute=50))
    page = open_page(site, None, **table.PHONE)
    wake_lock.watch(page)
    page.goto("/live/")
    wake_lock.expect_held(page)
    heading, caption = page.get_by_role("heading", level=1), page.locator("figcaption").first
    expect(heading).to_contain_text("Computers")
    expect(page.get_by_role("link", name="Next cup in")).to_be_visible()
    expect(caption).to_contain_text(re.compile(r"computer 2[0-7] left"))

    cup = cups.deal([cups.enter(name) for name in ("Bo", "Cy")][-1], clock)
    expect(page.get_by_role("timer")).to_contain_text("Starts in")
    expect(names(page, "standings")).to_have_text(["Bo", "Cy"])
    assert page.locator("[data-card]").count() == 0
    site.process.send_signal(signal.SIGSTOP)  # The test takes the cup's steps, in the server's stead.
    try:
        for _ in range(3):
            cup = cups.play_round(cup, clock, {"Bo": 60, "Cy": 40})
        last_start = cup.round_entries.last().attempt.started_at
        clock.move_to(last_start + dt.timedelta(seconds=70))
    finally:
        site.process.send_signal(signal.SIGCONT)
    page.reload()
    expect(heading).to_contain_text("round 3")
    expect(page.locator("[data-news]")).to_contain_text("clears it in 0:40.0")
    page.get_by_label("Watch").select_option(label="Cy")
    expect(caption).to_contain_text("Cy")
    assert_accessible(page)
    overlay = open_page(site, "/live/?overlay=1")
    expect(overlay.get_by_role("list", name="cup’s standings")).to_contain_text("Bo")
    expect(overlay.locator(".racer-figure:visible").first).to_have_text("2:00.0")

    clock.move_to(last_start + dt.timedelta(seconds=220))
    expect(page.get_by_role("list", name="Podium")).to_have_text(re.compile("Cy.*1st.*Bo.*2nd"))
    expect(overlay.locator(".racer-figure:visible")).to_have_text(["2:00.0", "3:00.0"])
    clock.advance(seconds=60)
    expect(heading).to_have_text(re.compile("Recording The Cup, round 1"))
