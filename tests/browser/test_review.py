import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from game.engine import TURN, UNDO, Game
from game.engine.moves import cards_of
from game.models import BoardEntry
from game.services.players import calendar
from game.solver import solve
from tests.browser import accounts, table
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player, record
from tests.harness.processes import wait_until
from tests.solver.games import TRICKY_DEAL, UNWINNABLE_DEAL, losing_index, play_greedily
from tests.vectors import SOLVED, WINNING_LINE

LOST = play_greedily(TRICKY_DEAL)
LOST_AT = losing_index(LOST)


def address(deal, log, mark="#", **fields):
    return f"/review/{mark}{urlencode({'deal': deal, 'log': ' '.join(log), **fields})}"


def headline(page):
    return page.get_by_role("heading", level=1)


def test_a_player_loses_a_winnable_deal_finds_the_losing_move_and_wins_from_there(site, open_page):
    page = open_page(site, address(TRICKY_DEAL, LOST.log, mark="?"), **table.PHONE)
    expect(headline(page)).to_have_text(f"Move {LOST_AT + 1} lost the game")
    expect(page.locator("[data-explanation]")).to_contain_text("The passes would run out")
    for card in cards_of(LOST.line[LOST_AT]):
        expect(page.locator(f'[data-card="{card}"]')).to_have_attribute("data-mark", "played")
    expect(page.locator('[data-pile="stock"]')).to_have_attribute("data-mark", "better")
    expect(page.locator('[data-mark="reason"]').first).to_be_in_viewport()
    assert_accessible(page)

    timeline = page.get_by_role("slider", name="Timeline")
    expect(timeline).to_have_attribute("aria-valuetext", "Before move 20, Can be won")
    expect(page.get_by_role("link", name="Play on")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="One move on").tap()
    expect(timeline).to_have_attribute("aria-valuetext", "Move 20, 6 of clubs and 7 of spades, Cannot be won")
    page.keyboard.press("ArrowRight")
    expect(timeline).to_have_value("21")
    timeline.press("Home")
    expect(page.locator("[data-board]")).to_have_attribute("data-left", "28")
    expect(page.get_by_role("link", name="Play on")).to_have_attribute("href", "/deal/1/?passes=3&from=")
    page.get_by_role("button", name="Move 20 loses").tap()
    expect(timeline).to_have_value("19")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("link", name="Play on from here").click()
    table.expect_left(page, LOST.positions[LOST_AT].left)
    table.play_quickly(page, [TURN, *solve(LOST.positions[LOST_AT].play(TURN)).line])
    table.expect_win(page)


def test_a_win_shows_moves_against_par_and_where_the_time_went(site, open_page):
    game = Game.from_deal(TRICKY_DEAL).replay([*LOST.line[: LOST_AT + 2], UNDO, UNDO])
    game = game.replay(solve(game.position).line)
    attempt = record(make_player("ada"), TRICKY_DEAL, game.log, seconds=len(game.log))
    page = open_page(site, f"/review/{attempt.pk}/")

    moves, turns = len(game.line), game.line.count(TURN)
    expect(headline(page)).to_have_text(f"Cleared in {moves} moves")
    expect(page.locator("[data-explanation]")).to_have_text(
        f"That is {moves - SOLVED['par']['1']} more than the shortest possible win. "
        "Undo took back 1 losing move."
    )
    expect(page.locator(".review-time-key dd")).to_have_text(
        [f"0:{moves - turns}.0", f"0:{turns}.0", "0:04.0"]
    )


def test_a_deal_that_never_could_be_won_says_why(site, open_page):
    page = open_page(site, address(UNWINNABLE_DEAL, [TURN], times="soon"))
    expect(headline(page)).to_have_text("This deal could never be won")
    expect(page.get_by_role("link", name="Play on")).to_be_hidden()
    expect(page.locator("[data-time]")).to_be_hidden()

    expect(page.locator('[data-mark="reason"]')).to_have_count(6)
    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page).to_have_url(re.compile("#deal=2&log=turn&times=soon$"))


def test_a_refused_review_gives_its_reason_and_a_busy_solver_is_asked_again(site, open_page):
    page = open_page(site, address(1, ["Ah"]))
    expect(page.get_by_role("alert")).to_contain_text("Move 1 cannot be played")
    expect(page.locator("[data-board]")).to_be_hidden()

    refusal = {
        "status": 429,
        "headers": {"Retry-After": "0.01"},
        "json": {"code": "rate_limited", "message": "Busy."},
    }
    page.route("**/review/verdicts", lambda route: route.fulfill(**refusal), times=7)
    page.goto(address(TRICKY_DEAL, LOST.log))
    expect(page.get_by_role("alert")).to_contain_text("Busy.")
    page.get_by_role("button", name="Try again").click()
    expect(headline(page)).to_have_text("Move 20 lost the game")


def test_signing_in_from_a_guests_review_leads_back_to_it(site, open_page):
    make_player("ada", password=accounts.PASSWORD)
    page = open_page(site, address(TRICKY_DEAL, LOST.log))
    page.get_by_role("link", name="Sign in").click()
    accounts.fill_in(page, "ada")
    expect(headline(page)).to_have_text("Move 20 lost the game")


def test_playing_on_from_a_daily_clears_the_day_unranked(site, open_page, daily):
    ada = make_player("ada")
    page = open_page(site, f"/deal/{daily.deal}/?{urlencode({'from': ' '.join(WINNING_LINE[:-2])})}", ada)
    table.play_quickly(page, WINNING_LINE[-2:])
    expect(table.cover(page, "result")).to_contain_text("counts for your calendar")
    wait_until(lambda: calendar.streak(ada.pk).current == 1)
    assert not BoardEntry.objects.exists()
