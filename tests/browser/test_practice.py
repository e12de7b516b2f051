import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from game.engine import Game, deal_cards
from game.models import Attempt
from game.solver.search import solve
from tests.browser import table
from tests.harness.players import make_player
from tests.vectors import GAMES, WINNABLE_DEAL, WINNING_LINE

DEAL, LINE = GAMES[2]["deal"], GAMES[2]["moves"].split()
STUCK_DEAL, STUCK_LINE = GAMES[0]["deal"], GAMES[0]["moves"].split()


def deal_on(page):
    expect(page).to_have_url(re.compile(r"/deal/\d+/"))
    return int(re.search(r"/deal/(\d+)/", page.url)[1])


def test_a_random_deal_is_winnable_and_waits_for_a_guest_who_comes_back(site, open_page):
    page = open_page(site, "/deal/")
    deal = deal_on(page)
    line = solve(Game.from_deal(deal).position).line
    table.play_quickly(page, line[:5])
    page.goto("/deal/")
    assert deal_on(page) == deal
    table.expect_left(page, Game.from_deal(deal).replay(line[:5]).position.left)


def test_the_switches_choose_the_kind_of_deal(site, open_page):
    page = open_page(site, None)
    wire = table.Wire(page)
    page.goto("/deal/")
    first = deal_on(page)
    page.get_by_label("Winnable deals only").uncheck()
    expect(page).not_to_have_url(re.compile(f"/{first}/"))
    page.get_by_label("One pass").check()
    expect(table.part(page, "pass")).to_have_text("1/1")
    asked = [(message["random"], message["passes"]) for message in wire.sent if "random" in message]
    assert asked == [("winnable", 3), ("any", 3), ("any", 1)]
    table.play_quickly(page, ["turn"] * 25)
    expect(table.part(page, "notice")).to_contain_text("last pass")
    table.expect_figures(page, passes="One pass", played=1)


def test_the_replay_field_names_the_range_and_then_takes_a_number(site, open_page):
    page = open_page(site, f"/deal/{DEAL}/")
    field = page.get_by_label("Replay a deal")
    field.fill("<b>99999999999")
    field.press("Enter")
    expect(field).to_have_accessible_description(re.compile("0 to 4,294,967,295"))
    field.fill(" #20,260,726 ")
    field.press("Enter")
    expect(table.card(page, deal_cards(20260726)[0])).to_have_accessible_name(re.compile("row 1"))
    assert deal_on(page) == 20260726
    expect(table.stock(page)).to_be_focused()
    page.get_by_label("One pass").check()
    field.fill("7")
    field.press("Enter")
    expect(page).to_have_url("/deal/7/?passes=1")


def test_a_win_is_final_and_abandoning_is_a_loss(site, open_page):
    page = open_page(site, f"/deal/{DEAL}/", make_player("ada"))
    table.play_quickly(page, LINE)
    table.expect_win(page)
    time = page.locator('[data-result="figure"]').inner_text()
    page.keyboard.press("u")
    page.keyboard.press("r")
    table.cover(page, "result").get_by_role("button", name="New deal").click()
    table.expect_new_game(page)
    abandoned = deal_on(page)
    table.play(page, ["turn"])
    page.keyboard.press("n")
    expect(page.locator("dialog[open]")).to_contain_text("count as a loss")
    table.confirm(page)
    expect(page).not_to_have_url(re.compile(f"/{abandoned}/"))
    table.expect_figures(page, played=2, won=1, win_rate="50%", streak=0, best_streak=1, best_time_ms=time)


def test_no_statistic_breaks_across_lines_at_any_width(site, open_page, clock):
    page = open_page(site, f"/deal/{WINNABLE_DEAL}/", make_player("ada"))
    table.start(page)
    clock.advance(seconds=3700)
    table.play_quickly(page, WINNING_LINE)
    table.expect_figures(page, win_rate="100%")
    for width in range(320, 1400, 96):
        page.set_viewport_size({"width": width, "height": 720})
        heights = page.locator(".figures dd").evaluate_all("(all) => all.map((each) => each.offsetHeight)")
        assert len(set(heights)) == 1, width
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_hint_in_a_lost_position_offers_the_way_back_if_there_ever_was_one(site, open_page):
    page = open_page(site, f"/deal/{STUCK_DEAL}/")
    table.play_quickly(page, STUCK_LINE)
    notice = table.part(page, "notice")
    expect(table.part(page, "pass")).to_have_text("2/3")
    table.tool(page, "undo").click()
    expect(notice).to_be_empty()
    table.play_quickly(page, ["redo"])
    table.tool(page, "hint").click()
    expect(notice).to_contain_text("can’t be won from here")
    expect(notice.get_by_role("link", name="Review")).to_have_attribute(
        "href", re.compile("^/review/#deal=100&")
    )
    notice.get_by_role("button", name=re.compile(r"Rewind \d+ move")).click()
    table.tool(page, "hint").click()
    expect(notice).to_contain_text("Hint:")

    page.goto("/deal/2/")
    table.play_quickly(page, ["turn"])
    table.tool(page, "hint").click()
    expect(notice).to_contain_text("This deal can’t be won.")
    expect(notice.get_by_role("button", name="Undo")).to_have_count(0)


def test_playing_on_from_a_review_counts_for_nothing(site, open_page):
    page = open_page(site, f"/deal/{DEAL}/?" + urlencode({"from": " ".join(LINE[:40])}), make_player("ada"))
    table.play_quickly(page, LINE[40:50])
    page.reload()
    table.play_quickly(page, LINE[50:])
    table.expect_win(page)
    expect(table.cover(page, "result")).to_contain_text("not counted")
    page.get_by_role("button", name="Play again").click()
    table.expect_left(page, Game.from_deal(DEAL).replay(LINE[:40]).position.left)
    assert not Attempt.objects.exists()
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('result:'))")


def test_damaged_storage_does_not_stop_play(site, open_page):
    page = open_page(site, f"/deal/{DEAL}/")
    table.play(page, LINE[:1])
    expect(table.tool(page, "undo")).to_be_enabled()  # The move is stored by now.
    page.evaluate("""() => {
        for (const key of [...Object.keys(localStorage), "pyramid-race:records", "pyramid-race:options"])
            localStorage[key] = '{"version": 1, "log": 7, "tallies": [[';
    }""")
    page.reload()
    table.play_quickly(page, LINE)
    table.expect_figures(page, played=1, won=1)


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
    notice.get_by_role("button", name="End the game").click()
    page.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="New deal").click()
    expect(page).to_have_url(re.compile(rf"/deal/(?!{STUCK_DEAL}/)\d+/$"))
