"""Split times, and what coming back earns."""

import datetime as dt
import re
import struct

from playwright.sync_api import expect

from game.engine import Game, deal_cards
from game.models import Attempt
from game.services.rivals.ghosts import progress_of
from tests.browser import table
from tests.harness.chromium import assert_accessible
from tests.harness.cups import line_for
from tests.harness.players import make_player, record
from tests.harness.processes import wait_until
from tests.harness.records import daily_on, play_daily
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


def reached(attempt, left):
    return next(at for at, now in progress_of(attempt) if now <= left)


def test_a_second_run_has_splits_and_a_chart_that_agree_with_both_logs(site, open_page, clock, daily):
    ada = make_player("ada")
    first = record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=200)
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE, seconds=20)
    page = open_page(site, player=ada)
    table.start(page)
    # A split is shown only if the recordings have arrived before the move.
    expect(page.locator("[data-strip]")).to_contain_text("lin")
    table.play_quickly(page, WINNING_LINE[:2])
    own = page.locator('[data-strip] [data-kind="you"]')
    expect(own).to_contain_text(re.compile(r"\d\.\d s ahead.*vs your best"))
    shown = -float(re.search(r"(\S+) s ahead", own.inner_text())[1])
    table.play_quickly(page, WINNING_LINE[2:20])
    expect(table.part(page, "link")).to_have_text("")
    wait_until(Attempt.objects.filter(journal__seq=20).exists)
    clock.advance(seconds=40)
    table.play_quickly(page, WINNING_LINE[20:])
    expect(table.cover(page, "result")).to_contain_text(
        re.compile("A new best!.*First try: 2nd of 2", re.DOTALL)
    )
    second = Attempt.objects.latest("pk")
    assert abs(shown * 1000 - (reached(second, 24) - reached(first, 24))) < 500

    page.get_by_role("link", name="Review").click()
    expect(page.locator("[data-run-key]")).to_contain_text("Leader, lin")
    drawn = re.findall(r"H(\d+)V(\d+)", page.locator('path[data-line="own"]').get_attribute("d"))
    lefts = [position.left for position in Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE).positions]
    assert [(int(at), 28 - int(gone)) for at, gone in drawn] == list(
        zip([0, *second.times], lefts, strict=True)
    )
    expect(page.locator("[data-lesson]")).to_contain_text("The pause before move 21")
    page.get_by_role("button", name="A pause of").click()
    expect(page.get_by_role("slider")).to_have_value("20")
    assert_accessible(page)


def test_the_fifth_day_earns_a_badge_a_card_back_and_later_a_recap(site, open_page, clock, daily):
    ada, month = make_player("ada"), (daily.date + dt.timedelta(days=40)).replace(day=1)
    for day in (1, 2, 3):
        play_daily(clock, ada, f"{month.replace(day=day)} 12:00")
    page = open_page(site, None, ada, permissions=["clipboard-read", "clipboard-write"])
    for day, words in (
        (4, "4 of 5 days to the month’s Bronze badge"),
        (5, "earned the Bronze badge! There is a new card back"),
    ):
        clock.move_to(f"{month.replace(day=day)} 12:00")
        line = line_for(deal_cards(daily_on(month.replace(day=day)).deal))
        page.goto("/")
        table.start(page)
        clock.advance(seconds=60)
        table.play_quickly(page, line)
        expect(table.cover(page, "result")).to_contain_text(words)
    table.tool(page, "options").click()
    page.get_by_label("Card backs").select_option("blue")
    expect(page.locator(".table")).to_have_attribute("data-back", "blue")
    expect(page.get_by_role("option", name="Midnight")).to_be_disabled()

    clock.advance(days=31)
    page.goto("/players/ada/")
    page.get_by_role("link", name="Bronze").click()
    page.get_by_role("button", name="Share").click()
    expect(page.locator("[data-recap]")).to_contain_text("Copied")
    assert re.search(
        r"5 of \d+ days cleared: a Bronze badge\nMost days in a row: 5",
        page.evaluate("navigator.clipboard.readText()"),
    )
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the picture").click()
    assert saving.value.suggested_filename == f"{month:%Y-%m}.png"
    assert struct.unpack(">4s12xII", saving.value.path().read_bytes()[:24]) == (b"\x89PNG", 1200, 940)
