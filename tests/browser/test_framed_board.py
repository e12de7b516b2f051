"""The board in an iframe, on a page from another site."""

import datetime as dt
import re

import pytest
from playwright.sync_api import Error, expect

from game.models import Attempt
from game.services.clubs import owning
from tests.browser import table
from tests.harness.blog import blog
from tests.harness.chromium import assert_accessible, violations_on
from tests.harness.clubs import join
from tests.harness.players import make_player, record
from tests.harness.records import daily_on
from tests.vectors import GAMES, WINNABLE_DEAL, WINNING_LINE

DEAL, LINE = GAMES[2]["deal"], GAMES[2]["moves"].split()
NO_COOKIES = {"profile": {"default_content_setting_values": {"cookies": 2}}}


def heard(page, kind):
    return page.wait_for_function("(kind) => heard.find(({ type }) => type === kind)", arg=kind).json_value()


def test_a_signed_in_visitor_wins_as_a_guest_and_the_host_hears_of_it(site, open_page, embed):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE)
    page = open_page(site, None, make_player("ada"))
    cookies, requests = page.context.cookies(), []
    page.on("request", lambda request: requests.append(request.url))
    # Another port of the same host is another origin that still gets the session cookie.
    frame = embed(page, "deal=daily&standings=1&theme=dark", hostname="127.0.0.1")
    expect(frame.locator("[data-best]")).to_contain_text("lin")
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    table.start(frame)
    table.play(frame, WINNING_LINE[:2])
    table.play_quickly(frame, WINNING_LINE[2:])
    table.expect_win(frame)
    won, ready = heard(page, "won"), heard(page, "ready")
    assert heard(page, "start")["deal"] == WINNABLE_DEAL and heard(page, "height")["height"] >= 620
    assert ready == {"source": "pyramid-race", "type": "ready", "deal": WINNABLE_DEAL}
    assert (won["type"], won["moves"]) == ("won", len(WINNING_LINE))
    assert not Attempt.objects.filter(player__username="ada").exists()
    assert page.context.cookies() == cookies
    assert all(url.startswith(site.url) for url in requests[1:] if "favicon" not in url)


def assert_has_no_storage(frame):
    with pytest.raises(Error, match="SecurityError"):
        frame.evaluate("localStorage")
    expect(frame.get_by_text("statistics will not be kept")).to_be_visible()


def test_in_a_sandbox_a_practice_game_restarts_and_is_won(site, open_page, embed):
    frame = embed(open_page(site, None), f"deal={DEAL}", 'sandbox="allow-scripts"')
    assert frame.evaluate("origin") == "null"
    assert_has_no_storage(frame)
    expect(frame.get_by_role("button", name="Full screen")).to_be_hidden()
    expect(frame.get_by_role("link", name="Pyramid Race")).to_be_hidden()
    table.play(frame, LINE[:1])
    table.tool(frame, "restart").click()
    table.confirm(frame)
    table.expect_new_game(frame)
    table.play_quickly(frame, LINE)
    table.expect_win(frame)


def test_with_cookies_blocked_the_daily_shows_its_standings_and_is_won(site, open_page, embed):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE)
    frame = embed(open_page(site, None, preferences=NO_COOKIES), "deal=daily&standings=1")
    assert frame.evaluate("(document.cookie = 'a=1; SameSite=None; Secure', document.cookie)") == ""
    assert_has_no_storage(frame)
    expect(frame.locator("[data-best]")).to_contain_text("lin")
    table.start(frame)
    table.play_quickly(frame, WINNING_LINE)
    table.expect_win(frame)


def test_the_frame_keeps_to_itself_and_does_without_permissions(site, open_page, embed):
    page = open_page(site, None)
    frame = embed(page, f"deal={DEAL}")
    table.wait_for_cards(frame)
    assert page.evaluate("document.activeElement === document.body")
    page.keyboard.press("Space")
    page.wait_for_function("scrollY > 0")
    expect(table.stock(frame)).to_have_accessible_name("Stock, 24 cards")
    table.play(frame, LINE[:4])
    page.keyboard.press("Space")
    expect(table.stock(frame)).to_have_accessible_name("Stock, 23 cards")
    frame.get_by_role("button", name="Full screen").click()
    expect(frame.get_by_role("link", name="Open in a new tab")).to_have_attribute("target", "_blank")
    table.play_quickly(frame, LINE[5:])
    frame.get_by_role("button", name="Share").click()
    expect(frame.get_by_label("Text to share")).to_have_value(re.compile(rf"/deal/{DEAL}/\?vs=\w+$"))


def test_the_host_hears_when_the_game_is_stuck(site, open_page, embed):
    page = open_page(site, None)
    table.play_quickly(embed(page, f"deal={GAMES[0]['deal']}"), GAMES[0]["moves"].split())
    assert heard(page, "stuck")["left"] == GAMES[0]["left"]


def test_bad_options_fall_back_with_a_note_and_the_frame_still_fits(site, open_page):
    page = open_page(site, "/embed/pyramid-solitaire?deal=soon&theme=pink&standings=1")
    expect(page.locator(".framed > .notice")).to_contain_text(re.compile("deal option.*theme option"))
    table.wait_for_cards(page)
    for width in (900, 360):
        page.set_viewport_size({"width": width, "height": 620})
        size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        assert size == [width, 620]
    assert_accessible(page)


def test_two_frames_and_the_site_leave_each_others_games_alone(site, open_page, embed):
    own = open_page(site, f"/deal/{DEAL}/")
    table.play_quickly(own, LINE[:1])
    host = own.context.new_page()
    twin = f'></iframe><iframe height="620" src="{site.url}/embed/pyramid-solitaire?deal={DEAL}"'
    embed(host, f"deal={DEAL}", twin, hostname="127.0.0.1")
    host.wait_for_function("heard.filter(({ type }) => type === 'ready').length === 2")
    for turns, board in enumerate([*host.frames[1:], own], 1):
        table.play_quickly(board, ["turn"] * turns)
    for turns, board in enumerate([*host.frames[1:], own], 1):
        expect(table.stock(board)).to_have_accessible_name(f"Stock, {24 - turns} cards")
        expect(table.cover(board, "elsewhere")).to_be_hidden()


def test_a_new_deal_in_a_frame_of_a_fixed_deal_survives_a_reload(site, open_page, embed):
    page = open_page(site, None)
    frame = embed(page, f"deal={DEAL}", hostname="127.0.0.1")
    table.wait_for_cards(frame)
    table.use_tool(frame, "new")
    expect(frame.locator("h1")).not_to_have_text(f"Deal {DEAL}")
    table.play_quickly(frame, ["turn"])
    name = frame.locator("h1").inner_text()
    frame = embed(page, f"deal={DEAL}", hostname="127.0.0.1")
    expect(table.stock(frame)).to_have_accessible_name("Stock, 23 cards")
    expect(frame.locator("h1")).to_have_text(name)


def test_a_frame_names_the_daily_and_moves_its_best_times_on_at_midnight(
    site, open_page, embed, clock, daily
):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE)
    frame = embed(open_page(site, None), "deal=daily&standings=1")
    table.start(frame)
    expect(frame.locator("h1")).to_have_text("Today’s deal")
    expect(frame.locator("[data-best]")).to_contain_text("lin")
    clock.move_to(f"{daily_on(daily.date + dt.timedelta(days=1)).date} 00:01")
    expect(frame.locator("[data-best-empty]")).to_be_visible()


def test_a_readers_challenge_brings_a_friend_to_the_hosts_page(site, open_page, clock):
    builder = open_page(site, None)

    def snippets(article):
        for query in (f"felt=%231A3C6E&accent=ff5577&share={article}", "view=standings&felt=1a3c6e"):
            builder.goto(f"/embed/?{query}")
            yield builder.locator("#snippet").input_value()

    with blog(site) as host:
        article = host.publish(lambda address: "".join(snippets(address)))
        reader = open_page(site, article)
        board, widget = (reader.frame_locator("iframe").nth(place) for place in range(2))
        expect(board.locator(".table-top")).to_have_css("background-image", re.compile(r"rgb\(26, 60, 110\)"))
        expect(board.locator("[data-cover=start] .primary")).to_have_css(
            "background-color", "rgb(255, 85, 119)"
        )
        record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE)
        expect(widget.get_by_role("listitem")).to_contain_text("lin")
        expect(reader.locator("iframe").nth(1)).to_have_attribute("height", re.compile(r"^1\d\d$"))

        frame = next(each for each in reader.frames if "share=" in each.url)
        table.start(frame)
        clock.advance(seconds=90)
        table.play_quickly(frame, WINNING_LINE)
        table.expect_win(frame)
        expect(table.cover(frame, "result")).to_contain_text(
            re.compile("1 day streak.*Next deal in", re.DOTALL)
        )
        frame.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text } }")
        frame.get_by_role("button", name="Share").click()
        link = frame.evaluate("shared").split()[-1]
        assert link.startswith(f"{article}#pyramid&")

        friend = open_page(site, link)
        board = friend.frame_locator("iframe").first
        expect(board.locator("[data-cover=start]")).to_contain_text("Beat 1:3")
        board.get_by_role("button", name="Start", exact=True).click()
        expect(board.locator("[data-strip]")).to_contain_text("friend", ignore_case=True)
        assert reader.context.cookies() == friend.context.cookies() == []


def test_the_text_can_be_read_in_any_colours(site, open_page):
    def assert_readable():
        assert violations_on(page, ["color-contrast"]) == [], page.url

    page = open_page(site, None)
    for look in ("theme=light", "felt=898989&accent=777777", "felt=909090&accent=000000"):
        page.goto(f"/embed/pyramid-solitaire?deal=daily&{look}")
        expect(table.cover(page, "start")).to_be_visible()
        assert_readable()
        table.start(page)
        assert_readable()
        page.goto(f"/embed/pyramid-solitaire?view=standings&cup=1&{look}")
        assert_readable()
        page.evaluate("localStorage.clear()")


def test_a_reader_sees_their_own_row_and_times_show_in_a_sandbox(site, open_page, embed):
    club = owning.create(make_player("ada").pk, "Readers")
    for number in range(12):
        record(join(club, f"Reader{number}").player, WINNABLE_DEAL, WINNING_LINE, seconds=40 + number)
    page = open_page(site, None, **table.PHONE)
    frame = embed(page, f"deal=daily&club={club.embed_key}", 'sandbox="allow-scripts"')
    expect(frame.locator("[data-best] .racer-figure").first).to_be_visible()
    frame.get_by_placeholder("Your nickname").fill(f"{site.url}/clubs/place/Reader11/")
    frame.get_by_role("button", name="Join").click()
    own = frame.locator("[data-best] [aria-current]")
    expect(own).to_have_text(re.compile("^12Reader11"))
    expect(own).to_be_in_viewport(ratio=0.9)
    frame.get_by_role("button", name="Show everyone").click()
    expect(frame.locator("[data-best]")).to_contain_text("Reader10")
