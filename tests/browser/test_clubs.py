"""A club in browsers: on its page, on a projector, and framed in another site."""

import re

import pytest
from playwright.sync_api import expect

from game.models import Attempt
from game.services.clubs import owning
from tests.browser import table, wake_lock
from tests.harness.chromium import assert_accessible
from tests.harness.clubs import join, names_on
from tests.harness.players import make_player
from tests.harness.processes import wait_until
from tests.vectors import WINNING_LINE


@pytest.fixture
def club(site):
    return owning.create(make_player("ada").pk, "The Lovelaces")


def win(page, clock):
    table.play_quickly(page, WINNING_LINE[:-1])
    clock.advance(seconds=50)
    table.play_quickly(page, WINNING_LINE[-1:])
    table.expect_win(page)


def test_a_guest_brings_todays_game_and_is_then_seen_racing(site, club, clock, open_page):
    owner = open_page(
        site,
        f"/clubs/{club.invite_key}/?table=week",
        club.owner,
        permissions=["clipboard-read", "clipboard-write"],
    )
    projector = open_page(site, None)
    wake_lock.watch(projector)
    projector.goto(f"/clubs/{club.invite_key}/projector/")
    wake_lock.expect_held(projector)
    gran = open_page(site, **table.PHONE)
    table.start(gran)
    win(gran, clock)
    gran.goto(f"/clubs/{club.invite_key}/")
    gran.get_by_label("Your nickname").fill("Gran")
    gran.get_by_role("button", name="Join the club").tap()
    for listing in (
        gran.locator("#table"),
        owner.locator("#table"),
        projector.locator('[data-list="first"]'),
    ):
        expect(listing).to_contain_text("Gran")
    assert_accessible(gran)
    owner.get_by_role("button", name="Copy as text").click()
    expect(owner.get_by_role("button", name="Copied")).to_be_visible()
    assert "1. Gran 0:5" in owner.evaluate("navigator.clipboard.readText()")

    gran.get_by_role("link", name="Play today’s deal").tap()
    table.start(gran)
    for page in (owner, projector):
        expect(page.locator('[data-list="live"]')).to_contain_text("Gran")
    assert_accessible(projector)
    owner.goto("/")
    table.start(owner)
    expect(owner.locator('[data-strip] [data-kind="rival"]')).to_contain_text("Gran")


def test_whoever_joins_later_is_asked_about_a_visitors_lost_game(site, club, page):
    table.play_quickly(page, WINNING_LINE[:1])
    table.give_up(page)
    table.confirm(page)
    expect(table.cover(page, "result")).to_contain_text("26 left")
    tab = page.context.new_page()
    page.close()
    tab.goto(f"/clubs/{club.invite_key}/")
    tab.get_by_label("Your nickname").fill("Gran")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("dialog")).to_contain_text("1 game")
    assert not Attempt.objects.exists()


def test_a_game_that_began_before_joining_in_another_tab_counts(site, club, clock, page, daily):
    table.play_quickly(page, WINNING_LINE[:1])
    tab = page.context.new_page()
    tab.goto(f"/clubs/{club.invite_key}/")
    tab.get_by_label("Your nickname").fill("Gran")
    tab.keyboard.press("Enter")
    expect(tab.locator('[data-list="live"]')).to_contain_text("Gran")
    clock.advance(seconds=50)
    table.play_quickly(page, WINNING_LINE[1:])
    table.expect_win(page)
    assert wait_until(lambda: names_on(club, daily.date)) == ["Gran"]


@pytest.mark.parametrize("attributes", ["", 'sandbox="allow-scripts"'])
def test_a_reader_on_another_origin_joins_the_table_with_no_cookie(
    site, club, clock, daily, open_page, embed, attributes
):
    join(club, "Taken")
    page = open_page(site, None)
    # Another origin of the same site, since a private window keeps nothing for other sites' frames.
    frame = embed(page, f"club={club.embed_key}", attributes, "127.0.0.1")
    frame.get_by_label("Your nickname").fill("taken")
    frame.get_by_role("button", name="Join").click()
    expect(frame.locator("[data-club]")).to_contain_text("Someone in this club has that name")
    frame.get_by_label("Your nickname").fill("Reader")
    table.start(frame)
    expect(frame.locator("[data-club]")).to_contain_text("1 racing")
    win(frame, clock)
    assert wait_until(lambda: names_on(club, daily.date)) == ["Reader"]
    expect(frame.locator("[data-best] [aria-current]")).to_contain_text("Reader")
    assert page.context.cookies() == []
    if attributes:
        expect(frame.locator("[data-club]")).to_contain_text("will not remember you")
        link = frame.get_by_label("Your private link", exact=True).input_value()
        frame = embed(page, f"club={club.embed_key}", attributes, "127.0.0.1")
        frame.get_by_label("Your nickname").fill(link)
        frame.get_by_role("button", name="Join").click()
        expect(frame.locator("[data-best] [aria-current]")).to_contain_text("Reader")
    else:
        expect(embed(page, f"club={club.embed_key}", "", "127.0.0.1").locator("[data-club]")).to_contain_text(
            "You are \u2068Reader"
        )


def test_the_builder_offers_an_owners_clubs(site, club, open_page):
    page = open_page(site, "/embed/", club.owner)
    page.get_by_label("A club’s leaderboard").select_option(label="The Lovelaces")
    expect(page.frame_locator("[data-preview]").get_by_label("Your nickname")).to_be_visible()
    expect(page.locator("#snippet")).to_have_value(re.compile(club.embed_key))


def test_a_pupil_joins_by_the_code_and_has_her_place_back_on_another_computer(
    site, club, open_page, clock, daily
):
    def join_by_code(page):
        page.get_by_label("The code that its owner gave you").fill(f" {code[:3].lower()} {code[3:]}")
        page.get_by_role("button", name="Go").click()
        page.get_by_label("Your nickname").fill("Mia")
        page.get_by_role("button", name="Join the club").click()

    teacher = open_page(site, f"/clubs/{club.invite_key}/", club.owner)
    code = teacher.locator("[data-club-code]").inner_text()
    join_by_code(first := open_page(site, "/clubs/"))
    first.get_by_role("link", name="Play today’s deal").click()
    table.start(first)
    win(first, clock)

    join_by_code(second := open_page(site, "/clubs/", **table.PHONE))
    expect(second.get_by_role("alert")).to_contain_text("ask the club's owner for a return code")
    teacher.get_by_role("link", name="Manage").click()
    teacher.locator("summary", has_text="Mia").click()
    teacher.get_by_role("button", name="Make a return code").click()
    second.get_by_label("return code").fill(teacher.locator(".messages").inner_text())
    second.get_by_role("button", name="Go").click()
    second.locator("main form .primary").click()
    expect(second.get_by_text("you are Mia")).to_be_visible()
    second.goto("/")
    expect(table.cover(second, "start")).to_contain_text("Cleared in")

    teacher.get_by_role("link", name="Who has played").click()
    expect(teacher.locator("[data-absent]")).to_have_text("ada")
    assert_accessible(teacher)
    assert names_on(club, daily.date) == ["Mia"]
