"""A win can be opened and shared again, wherever it shows."""

import re

import pytest
from playwright.sync_api import expect

from game.services.clubs import owning
from game.services.rivals import challenges
from tests.browser import accounts, rooms, table
from tests.harness.chromium import assert_accessible
from tests.harness.clubs import join
from tests.harness.players import make_player, record
from tests.harness.processes import wait_until
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def shared_from(page, button="See and share your result", share="Share"):
    page.get_by_role("button", name=button).first.click()
    dialog = page.get_by_role("dialog", name="Your result")
    dialog.get_by_role("button", name=share).click()
    expect(dialog).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()"), dialog


def time_to_beat(text):
    return challenges.read(WINNABLE_DEAL, 3, re.search(r"vs=(\w+)", text)[1]).time_ms


def test_a_win_is_shared_after_a_reload_and_after_keeping_it(site, daily, clock, open_page):
    page = open_page(site, **CLIPBOARD)
    table.start(page)
    table.play_quickly(page, WINNING_LINE[:-1])
    clock.advance(seconds=50)
    table.play_quickly(page, WINNING_LINE[-1:])
    table.expect_win(page)
    page.reload()
    text, dialog = shared_from(page)
    expect(dialog).to_contain_text("would rank 1st on the whole site")
    expect(dialog).to_contain_text("You beat")
    assert_accessible(page)

    accounts.sign_up(page, "Ada")
    wait_until(lambda: page.evaluate("!Object.keys(localStorage).some((key) => key.includes('result:'))"))
    for path, button in (
        ("/", "See and"),
        (f"/daily/{daily.date:%Y/%m/%d}/", "See and"),
        ("/stats/", "Share"),
    ):
        page.goto(path)
        again, dialog = shared_from(page, button)
        expect(dialog).to_contain_text("Rank 1 on the whole site")
        assert time_to_beat(again) == time_to_beat(text)

    page.goto(text.split()[-1])
    assert "My answer" in shared_from(page, share="Send one back")[0]


def test_a_members_result_gives_the_clubs_rank_too(site, open_page):
    club = owning.create(make_player("teacher").pk, "Year 9")
    record(join(club, "Mia").player, WINNABLE_DEAL, WINNING_LINE, seconds=40)
    record(club.owner, WINNABLE_DEAL, WINNING_LINE, seconds=60)
    _, dialog = shared_from(open_page(site, player=club.owner, **CLIPBOARD))
    expect(dialog).to_contain_text(re.compile("2nd fastest in .Year 9.*Rank 1 on the whole site", re.DOTALL))


@pytest.mark.parametrize("wanted", [{"attempt": 1}, {"day": "today"}, {}, {"receipt": "forged"}])
def test_nobody_opens_anothers_win(client, daily, wanted):
    win = record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE)
    client.force_login(make_player("lin"))
    body = wanted | ({"attempt": win.pk} if "attempt" in wanted else {})
    assert client.post("/play/win", body, "application/json").status_code == 404


def test_a_fast_player_is_ranked_by_winning_one_quick_race(site, daily, clock, open_page):
    page = open_page(site, player=make_player("ada", is_proven=False))
    table.start(page)
    clock.advance(seconds=12)
    table.play_quickly(page, WINNING_LINE)
    expect(table.cover(page, "result")).to_contain_text("That is very fast!")
    page.get_by_role("link", name="Confirm it in a quick race").click()
    expect(page.get_by_role("heading", name="Looking for rivals")).to_be_visible()
    clock.advance(seconds=10)
    line, _ = rooms.dealt(clock, 1, page)
    clock.advance(seconds=len(line) / 2)
    table.play_quickly(page, line)
    expect(page.get_by_role("list", name="Podium")).to_be_visible()
    page.goto("/")
    expect(table.cover(page, "start")).to_contain_text("Rank 1")
