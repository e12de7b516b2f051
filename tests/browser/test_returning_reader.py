"""An embed's reader wins, comes back, and takes the game to the site."""

from playwright.sync_api import expect

from tests.browser import table
from tests.harness.players import make_player
from tests.vectors import WINNING_LINE

BLOCK_FRAMES_STORAGE = """if (self !== top) for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(self, name, { get() { throw new DOMException("Blocked", "SecurityError") } })"""


def test_a_reader_comes_back_to_their_result_and_keeps_it_after_a_yes(site, open_page, embed):
    ada = make_player("ada")
    page = open_page(site, None, ada)
    frame = embed(page, "deal=daily")
    table.start(frame)
    table.play_quickly(frame, WINNING_LINE)
    table.expect_win(frame)
    expect(table.cover(frame, "result").locator(".primary:visible")).to_have_text("Share")

    card = table.cover(embed(page, "deal=daily"), "start")
    for words in ("Cleared in", "1 day streak", "Next deal"):
        expect(card).to_contain_text(words, use_inner_text=True)
    with page.context.expect_page() as opened:
        card.get_by_role("link", name="Keep this time").click()
    tab = opened.value
    expect(tab.get_by_role("dialog", name="Are these games yours?")).to_contain_text("Cleared in")
    assert not ada.attempts.exists()
    tab.get_by_role("button", name="Add them").click()
    expect(tab.get_by_text("are now yours")).to_be_visible()
    assert (ada.attempts.get().status, "#" in tab.url) == ("won", False)


def test_a_frame_without_storage_hands_its_win_to_a_visitor(site, open_page, embed):
    page = open_page(site, None)
    page.add_init_script(BLOCK_FRAMES_STORAGE)
    frame = embed(page, "deal=daily")
    table.start(frame)
    table.play_quickly(frame, WINNING_LINE)
    table.expect_win(frame)
    expect(frame.get_by_text("cannot keep this result")).to_be_visible()
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Keep this time").click()
    page = opened.value
    answer = page.get_by_role("button", name="Add them")
    expect(answer).to_be_visible()
    with page.expect_event("load"):
        answer.click()
    page.goto("/")
    expect(table.cover(page, "start")).to_contain_text("Cleared in")
