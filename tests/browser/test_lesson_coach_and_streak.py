"""From a first visit to a streak and a challenge."""

import datetime as dt
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from game.engine.moves import cards_of
from game.models import BoardEntry, CoachedDay, DailyDeal
from tests.browser import accounts, table
from tests.browser.lesson import LESSON
from tests.coach.follower import SUNDAY_DEAL, Follower
from tests.coach.screen import read_advice, read_screen
from tests.harness.players import make_player
from tests.harness.records import daily_on, line_of, make_field, play_daily
from tests.solver.games import TRICKY_DEAL, play_greedily

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def link(page, name):
    return page.get_by_role("link", name=name)


def clear(page, clock, line, seconds=70):
    table.start(page)
    clock.advance(seconds=seconds)
    table.play_quickly(page, line)
    table.expect_win(page)
    return table.cover(page, "result")


def share(page, label):
    page.get_by_role("button", name=label, exact=True).click()
    expect(table.cover(page, "result")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def marked(page, kind):
    return page.locator(f'[data-mark="{kind}"]')


def tap_the_stock_once_too_often(page):
    stock = page.locator('[data-pile="stock"]')
    while "no passes left" not in stock.get_attribute("aria-label"):
        stock.tap(force=True)
    stock.tap(force=True)


def expect_no_card_hidden(page):
    words = table.part(page, "notice").locator("p").bounding_box()
    top_card = page.locator(".table [data-card]").first.bounding_box()
    assert words["y"] + words["height"] <= top_card["y"]


def test_a_casual_player_who_follows_rewind_clears_a_sunday_and_then_learns_the_habits(
    site, open_page, clock, daily
):
    daily.delete()
    clock.move_to("2026-12-27 12:00")
    DailyDeal.objects.create(date=dt.date(2026, 12, 27), deal=SUNDAY_DEAL, win_share=0.01, par=60)
    page = open_page(site, **table.PHONE)
    table.start(page)
    notice, player, rewinds = table.part(page, "notice"), Follower(SUNDAY_DEAL), 0
    for _ in range(400):
        view, words = read_screen(page)
        if not view.places:
            break
        if "You’re stuck" not in words:
            table.play_quickly(page, [player.choose(view)])
            continue
        expect_no_card_hidden(page)
        if not rewinds:
            tap_the_stock_once_too_often(page)
            assert "You’re stuck" in notice.inner_text()
        notice.get_by_role("button", name="Rewind").tap()
        if not rewinds:
            expect(page.locator("dialog[open]")).to_contain_text("give up your rank")
            table.confirm(page)
        rewinds += 1
        assert rewinds <= 6
        expect(notice).to_contain_text("loses the game")
        expect(marked(page, "reason").or_(marked(page, "aim")).first).to_be_visible()
        expect_no_card_hidden(page)
        losing, better, aim = read_advice(read_screen(page)[1])
        # The losing move is marked again whenever the player comes back to this position.
        table.play_quickly(page, [player.hear(losing, better, aim), "undo"])
        for card in set(cards_of(losing)) - set(cards_of(better)):
            expect(table.card(page, card)).to_have_attribute("aria-label", re.compile("the losing move$"))
        table.play_quickly(page, ["redo"])
    table.expect_win(page)
    expect(table.cover(page, "result")).to_contain_text("you had a hint")
    lesson = table.cover(page, "result").get_by_role("link", name="Learn two habits").get_attribute("href")
    assert rewinds

    with page.expect_response("**/drill?level=1") as response:
        page.goto(lesson)
    drill = response.value.json()
    words = page.locator("[data-lesson]")
    expect(words).to_contain_text("Which pair is safe?")
    table.tap(page, [drill["safe"]])
    expect(words).to_contain_text(re.compile("Right.*loses the game"))
    expect(marked(page, "better")).to_have_count(2)
    with page.expect_response("**/drill?level=2") as response:
        page.keyboard.press("n")
    expect(page.locator("[data-step]")).to_contain_text("Level 2")
    (why, *_) = response.value.json()["losing"]
    table.tap(page, [why["move"]])
    expect(words).to_contain_text("Undo, and try another pair")
    expect(marked(page, "reason")).to_have_count(len(why["cards"]))


def test_a_newcomer_learns_clears_a_saturday_keeps_a_streak_and_challenges_a_friend(
    site, open_page, clock, daily
):
    daily.delete()
    clock.move_to("2026-12-26 12:00")
    DailyDeal.objects.create(date=dt.date(2026, 12, 26), deal=TRICKY_DEAL, win_share=0.03, par=60)
    page = open_page(site, **table.PHONE, **CLIPBOARD)
    expect(link(page, "Try an easy deal first")).to_be_visible()
    link(page, "Learn in a minute").tap()
    table.tap(page, [*LESSON, "2c+Js"])
    expect(page.locator("[data-lesson]")).to_contain_text("neither can go")
    table.tap(page, ["undo", "2h+Js", "2c+Jd"])
    link(page, "Race today").tap()
    expect(table.cover(page, "start")).to_be_visible()
    expect(link(page, "Learn in a minute")).to_be_hidden()

    expect(clear(page, clock, line_of(TRICKY_DEAL))).to_contain_text("1 day streak")

    sunday, monday = (daily_on(dt.date(2026, 12, day)) for day in (27, 28))
    clock.move_to("2026-12-28 09:00")
    page.goto("/")
    link(page, "Catch up on yesterday to keep your streak").tap()
    expect(clear(page, clock, line_of(sunday.deal))).to_contain_text("Caught up!")
    link(page, "Today’s deal").first.tap()
    expect(clear(page, clock, line_of(monday.deal))).to_contain_text("3 day streak")
    text = share(page, "Share")
    assert re.search(r"\n[🟩🟨🟥]{7}\n", text)

    friend = open_page(site, text.split()[-1], **table.PHONE, **CLIPBOARD)
    expect(table.cover(friend, "start")).to_contain_text("A friend challenges you")
    link(friend, "Learn in a minute").tap()
    link(friend, "Skip").last.tap()
    expect(friend.locator("[data-strip] [data-kind=challenger]")).to_be_attached()
    expect(friend.locator("[data-strip] li")).to_have_count(4)
    expect(clear(friend, clock, line_of(monday.deal), seconds=30)).to_contain_text("You win by")
    page.goto(share(friend, "Send one back").split()[-1])
    expect(table.cover(page, "start")).to_contain_text(
        re.compile(r"Beat 0:[34].*You have cleared it in 1:", re.S)
    )

    page.goto("/daily/2026/12/")
    for day, state in {25: "earlier", 26: "cleared", 27: "caught", 28: "cleared"}.items():
        expect(page.locator(f'[data-date="2026-12-{day}"]')).to_have_attribute("data-state", state)
    accounts.sign_up(page, "ada")
    expect(table.cover(page, "start")).to_contain_text("You caught up on yesterday")
    expect(page.locator(".messages")).to_contain_text("now yours")
    table.confirm(page)  # The games of earlier days wait for a yes.
    expect(table.cover(page, "start")).to_contain_text("3 day streak")
    assert {entry.daily for entry in BoardEntry.objects.all()} == {monday}


def test_the_lesson_works_by_keyboard_and_is_spoken(site, open_page):
    page = open_page(site, "/learn/")
    table.wait_for_cards(page)
    page.keyboard.press("Space")
    expect(table.part(page, "notice")).to_contain_text("Not yet")
    for move in [*LESSON, "2h+Js", "2c+Jd"]:
        if move in ("turn", "undo"):
            page.keyboard.press("Space" if move == "turn" else "u")
            continue
        for name in move.split("+"):
            for _ in range(8):
                if page.evaluate("document.activeElement.dataset.card") != name:
                    page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
        if move == "Kd":
            expect(page.get_by_role("status").filter(has_text="covers the Queen")).to_be_visible()
    expect(table.cover(page, "learned")).to_be_focused()


@pytest.mark.parametrize("name", ["ada", None])
def test_reviewing_a_loss_asks_first_and_costs_the_game_in_another_tab(site, open_page, clock, daily, name):
    daily.deal = TRICKY_DEAL
    daily.save()
    page = open_page(site, player=name and make_player(name))
    table.start(page)
    table.play_quickly(page, lost := play_greedily(daily.deal).log)
    review = page.context.new_page()
    review.goto(f"/review/#deal={daily.deal}&passes=3&log={quote(' '.join(lost))}")
    expect(review.get_by_role("heading", name="leave today’s leaderboard")).to_be_visible()
    assert not CoachedDay.objects.exists()
    review.get_by_role("button", name="Open the review").click()
    expect(review.locator("[data-slips]")).to_be_visible()
    review.reload()
    expect(review.locator("[data-slips]")).to_be_visible()
    clock.advance(seconds=90)
    page.bring_to_front()
    table.play_quickly(page, ["undo"] * len(lost) + list(line_of(daily.deal)))
    expect(table.cover(page, "result")).to_contain_text("you had a hint or other help")


def test_a_player_who_has_cleared_today_is_told_how_yesterday_ended(site, open_page, clock):
    ada = make_field(clock, 3)[1]
    clock.advance(days=1)
    play_daily(clock, ada, seconds=75)
    card = table.cover(open_page(site, player=ada), "start")
    for text in (
        "Cleared in 1:15.0",
        "First try: 1st of 1.",
        "first try was 2nd of 3",
        "Next deal in",
        "2 day streak",
    ):
        expect(card).to_contain_text(text)


def test_a_practice_deal_has_a_difficulty_and_makes_a_challenge_too(site, open_page, clock):
    page = open_page(site, None, **CLIPBOARD)
    wire = table.Wire(page)
    page.goto("/deal/?difficulty=Easy")
    table.wait_for_cards(page)
    with page.expect_navigation():
        page.get_by_label("Difficulty").select_option("hard")
    assert [each["difficulty"] for each in wire.sent if "random" in each] == ["easy", "hard"]

    deal = next(deal for deal in range(50, 99) if line_of(deal))
    page.goto(f"/deal/{deal}/")
    table.play_quickly(page, line_of(deal))
    table.expect_win(page)
    friend = open_page(site, share(page, "Share").split()[-1])
    table.start(friend)
    friend.reload()
    expect(friend.locator("[data-strip] [data-kind=challenger]")).to_be_attached()
    clock.advance(seconds=50)
    table.play_quickly(friend, line_of(deal))
    expect(table.cover(friend, "result")).to_contain_text("wins by")
