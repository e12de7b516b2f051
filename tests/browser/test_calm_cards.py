"""A newcomer's first visit, loss, win and return on a phone, with few actions at each step."""

from playwright.sync_api import expect

from game.engine import Game
from tests.browser import table
from tests.harness.chromium import assert_accessible
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


def expect_actions(page, card, *labels):
    actions = table.cover(page, card).locator(":is(a, button):visible")
    expect(actions).to_have_text(list(labels))
    expect(table.cover(page, card).locator(".primary")).to_have_text(labels[0])
    expect(actions.last).to_be_in_viewport(ratio=1)


def test_a_newcomer_loses_wins_and_returns_on_a_hard_day(site, open_page, clock, daily):
    daily.win_share = 0.01
    daily.save()
    page = open_page(site, timezone_id="Asia/Kolkata", locale="en-GB", **table.PHONE)
    expect_actions(page, "start", "Try an easy deal first", "Start", "Learn in a minute")
    expect(page.locator(".table-tools button:visible")).to_have_text(["Undo", "Hint", "Restart", "Options"])
    expect(page.locator("[data-strip]")).to_be_hidden()

    game = Game.from_deal(WINNABLE_DEAL)
    while game.position.status == "playing":
        game = game.play(game.position.legal_moves()[0 if len(game.line) < 10 else -1])
    table.start(page)
    table.play_quickly(page, game.line)
    expect(page.locator('[data-strip] [data-kind="you"] bdi')).to_have_text("You")
    expect(page.locator('[data-strip] [data-kind="computer"] bdi')).to_have_text(["Computer"] * 3)
    notice = table.part(page, "notice")
    expect(notice.locator("a, button")).to_have_text(["Rewind to the mistake", "End the game"])
    table.tool(page, "undo").tap()
    table.use_tool(page, "redo")
    notice.get_by_role("button", name="End the game").tap()
    expect_actions(page, "result", "Try again", "Review", "Learn two habits", "Share")

    page.get_by_role("button", name="Try again").tap()
    table.expect_new_game(page)
    clock.advance(minutes=3)
    table.play_quickly(page, WINNING_LINE)
    expect_actions(page, "result", "Keep this time", "Share", "Play again", "Review")
    expect(table.cover(page, "result")).to_contain_text("par 60, the fewest possible")
    table.tool(page, "options").tap()
    expect(page.locator("dialog[open] .table-more > :visible")).to_have_text(["Practice"])
    assert_accessible(page)

    page.reload()
    expect_actions(page, "start", "See and share your result", "Play again", "Keep this time")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Calendar").tap()
    expect(page.get_by_role("img", name="1 of")).to_be_in_viewport()
    expect(page.get_by_text("Missed yesterday?")).to_contain_text("by 5:30 to keep")
