import re
from urllib.parse import urlencode

import pytest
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
    page = open_page(site, f"/deal/{TRICKY_DEAL}/")
    table.play_quickly(page, LOST.line)
    page.get_by_role("link", name="Review").click()

    expect(headline(page)).to_have_text(f"Move {LOST_AT + 1} lost the game")
    for card in cards_of(LOST.line[LOST_AT]):
        expect(page.locator(f'[data-card="{card}"]')).to_have_attribute("data-mark", "played")
    expect(page.locator('[data-pile="stock"]')).to_have_attribute("data-mark", "better")
    assert_accessible(page)

    page.get_by_role("link", name="Play on from here").click()
    table.wait_for_cards(page)
    table.expect_left(page, LOST.positions[LOST_AT].left)
    table.play(page, [TURN])
    table.play_quickly(page, solve(LOST.positions[LOST_AT].play(TURN)).line)
    table.expect_win(page)


def test_the_timeline_steps_across_the_losing_move(site, open_page):
    page = open_page(site, address(TRICKY_DEAL, LOST.log, mark="?"), **table.PHONE)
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


def test_a_win_shows_moves_against_par_and_where_the_time_went(site, open_page):
    game = Game.from_deal(TRICKY_DEAL).replay([*LOST.line[: LOST_AT + 2], UNDO, UNDO])
    game = game.replay(solve(game.position).line)
    attempt = record(make_player("ada"), TRICKY_DEAL, game.log, seconds=len(game.log))
    page = open_page(site, f"/review/{attempt.pk}/", color_scheme="dark")

    moves, turns = len(game.line), game.line.count(TURN)
    expect(headline(page)).to_have_text(f"Cleared in {moves} moves")
    expect(page.locator("[data-explanation]")).to_have_text(
        f"That is {moves - SOLVED['par']['1']} more than the shortest possible win. "
        "Undo took back 1 losing move."
    )
    expect(page.locator(".review-time-key dd")).to_have_text(
        [f"0:{moves - turns}.0", f"0:{turns}.0", "0:04.0"]
    )
    assert_accessible(page)


def test_games_with_no_losing_move_say_why(site, open_page):
    page = open_page(site, address(UNWINNABLE_DEAL, [TURN], times="soon"))
    expect(headline(page)).to_have_text("This deal could never be won")
    expect(page.get_by_role("link", name="Play on")).to_be_hidden()
    expect(page.locator("[data-time]")).to_be_hidden()

    page.goto(address(TRICKY_DEAL, [TURN]))
    expect(headline(page)).to_have_text("This game could still be won")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page).to_have_url(re.compile("#deal=1&log=turn$"))


@pytest.mark.parametrize(
    ("deal", "log", "reason"), [(101, [TURN], "still being raced"), (1, ["Ah"], "Move 1 cannot be played")]
)
def test_a_refused_review_gives_its_reason(site, open_page, deal, log, reason):
    page = open_page(site, address(deal, log))
    expect(page.get_by_role("alert")).to_contain_text(reason)
    expect(page.locator("[data-board]")).to_be_hidden()


def test_a_review_waits_its_turn_while_the_solver_is_busy(site, open_page):
    page = open_page(site, None)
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


def test_a_losing_move_that_was_redone_is_shown_as_its_cards(site, open_page):
    page = open_page(site, address(24, ["As+Qh", "3s+Td", UNDO, "redo", TURN, TURN]))
    expect(page.locator(".review-played").first).to_contain_text("3 of spades and 10 of diamonds")
    expect(page.locator('[data-card="Td"]')).to_have_attribute("data-mark", "played")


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
