"""Someone who comes alone, on a phone, with no account."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.models import Attempt, BoardEntry, CarriedRecord
from game.services.attempts import receipts
from game.services.players import stats
from game.times import epoch_ms
from tests.browser import accounts, table
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

OLD_RECORDS = {
    "tallies": {"3": {"played": 4, "won": 3, "streak": 1, "bestStreak": 2, "bestTimeMs": 81234}},
    "days": {},
    "counted": ["k3j9x0a1"],
    "version": 1,
}


def strip(page):
    return page.locator("[data-strip] li")


def win(page, clock, seconds=90):
    table.start(page)
    clock.advance(seconds=seconds)
    table.play_quickly(page, WINNING_LINE)
    table.expect_win(page)


def store(page, **entries):
    page.evaluate(
        "(all) => Object.entries(all).forEach(([name, text]) => localStorage['pyramid-race:' + name] = text)",
        {name: json.dumps(value) for name, value in entries.items()},
    )


def shared_from(place):
    place.get_by_role("button", name="Share", exact=True).tap()
    expect(place).to_contain_text("Copied")
    return place.page.evaluate("navigator.clipboard.readText()")


def test_a_visitor_loses_and_has_a_place_then_wins_signs_up_and_keeps_both(site, open_page, clock, daily):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE, seconds=600)
    record(make_player("sam"), WINNABLE_DEAL, WINNING_LINE[:1])
    page = open_page(site, permissions=["clipboard-read", "clipboard-write"], **table.PHONE)
    result, leaders = table.cover(page, "result"), page.locator("[data-best] li")
    table.start(page)
    table.tap(page, WINNING_LINE[:3])
    expect(strip(page)).to_have_text([re.compile("^You 22 left"), re.compile("^lin replay")])
    expect(page.locator("[data-strip]")).to_be_in_viewport(ratio=1)
    table.give_up(page)
    table.confirm(page)
    expect(result).to_contain_text("With an account, your first try would be 2nd of 3. Only 1 cleared it.")
    expect(leaders).to_have_text(["1lin10:00.0", "(2)You · Not ranked22 left", "2sam26 left"])
    expect(result.get_by_role("link", name="Review")).to_be_visible()
    assert "22 cards left · 3 moves" in shared_from(result)
    assert_accessible(page)

    page.get_by_role("button", name="Try again").tap()
    table.expect_new_game(page)
    clock.advance(seconds=100)
    table.play_quickly(page, WINNING_LINE)
    expect(result).to_contain_text(
        re.compile(r"first try would be 2nd of 3.*best time.*1st of 2.*You beat .lin", re.S)
    )
    review = rf"^/review/#deal=101&passes=3&log=6s%2B7s%203s.*&times=\d+(,\d+){{{len(WINNING_LINE) - 1}}}$"
    expect(result.get_by_role("link", name="Review")).to_have_attribute("href", re.compile(review))
    challenge = shared_from(result)
    assert re.fullmatch(
        rf"Pyramid Race {daily.date}\n🔺 Cleared in 1:\d\d\.\d · 63 moves\n[🟩🟨🟥]{{7}}\n"
        rf"Can you beat it\?\n{site.url}/\?day={daily.date}&vs=[a-z2-7]{{60,160}}",
        challenge,
    )
    time = page.locator('[data-result="figure"]').inner_text()
    assert Attempt.objects.count() == 2

    page.get_by_role("link", name="Keep this time").tap()
    expect(page.locator("form input:visible")).to_have_count(3)
    accounts.fill_in(page, "Ada")
    expect(table.cover(page, "start")).to_contain_text(
        re.compile(f"Cleared in {time}.*First try: 2nd of 3.*Best time: {time}, 1st of 2.*1 day streak", re.S)
    )
    expect(leaders).to_have_text(["1lin10:00.0", "2Ada22 left", "3sam26 left"])
    page.get_by_role("button", name="Best times").tap()
    expect(leaders).to_have_text([f"1Ada{time}", "2lin10:00.0"])
    table.expect_figures(page, played=2, won=1)

    page.goto(challenge.split()[-1])
    page.get_by_role("button", name="See and share your result").tap()
    page.get_by_role("button", name="Send one back").tap()
    expect(page.get_by_role("dialog", name="Your result")).to_contain_text("Copied")
    assert "First try: 2nd of 3.\nBest time" in page.evaluate("navigator.clipboard.readText()")


def test_signing_up_in_another_tab_leaves_this_ones_streak_and_place_true(site, open_page, clock):
    page = open_page(site)
    table.start(page)
    table.play_quickly(page, WINNING_LINE[:3])
    expect(strip(page).filter(has_text="computer")).to_have_count(3)
    accounts.sign_up(page.context.new_page(), "Ada", then="/fair-play/")
    clock.advance(seconds=100)
    table.play_quickly(page, WINNING_LINE[3:])
    expect(table.cover(page, "result")).to_contain_text(
        re.compile(r"First try: 1st of 1\..*beat .*Camel.*catch: .Computer Falcon.*1 day streak", re.S)
    )
    table.expect_figures(page, played=1, won=1)


@pytest.mark.parametrize("path", ["/", "/embed/pyramid-solitaire?deal=daily&standings=1"])
def test_the_strip_is_in_view_and_costs_the_cards_nothing(site, open_page, path):
    page = open_page(site, path)
    table.start(page)
    expect(strip(page)).to_have_count(4)

    def card_width(shown):
        page.locator('[data-option="strip"]').evaluate(
            "(box, on) => box.checked === on || box.click()", shown
        )
        page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return table.card(page, "6s").bounding_box()["width"]

    for width, height in (
        (320, 480),
        (360, 640),
        (568, 320),
        (844, 390),
        (768, 1024),
        (800, 620),
        (1280, 720),
    ):
        page.set_viewport_size({"width": width, "height": height})
        without = card_width(False)
        expect(page.locator("[data-strip]")).to_be_hidden()
        assert card_width(True) == without, (width, height)
        # Beside the panel the strip has only the player's own gap, and a first game has none.
        shown = page.locator("[data-strip]") if width == 1280 else strip(page).last
        expect(shown).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("f")
    expect(page.locator(".table:fullscreen [data-strip]")).to_be_visible()


def test_people_come_before_recordings_and_a_finisher_keeps_their_place(site, open_page, connect, clock):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE, seconds=600)
    page, rival, guest = open_page(site, **table.PHONE), connect(site, make_player("bo")), connect(site)
    table.start(page)
    for socket, moves in ((rival, 2), (guest, 1)):
        socket.start(daily="today")
        socket.play(*WINNING_LINE[:moves])
    for text in (
        "bo playing 24 left",
        "Guest playing 26 left",
        "You · 3rd 28 left",
        "lin replay",
    ):
        expect(strip(page).filter(has_text=text)).to_be_visible()
    expect(page.locator("[data-field]")).to_have_text("3 racing · 1 cleared")
    guest.close()
    clock.advance(seconds=30)
    rival.play(*WINNING_LINE[2:])
    expect(strip(page).filter(has_text="bo")).to_contain_text("finished")
    expect(strip(page).filter(has_text="You")).to_contain_text("2nd")


def test_signing_in_asks_first_and_can_be_asked_again(site, open_page, clock):
    ada, page = make_player("ada", password=accounts.PASSWORD), open_page(site)
    win(page, clock)
    accounts.sign_in(page, "ada")
    expect(page.get_by_role("dialog")).to_contain_text("1 game")
    assert_accessible(page)
    page.get_by_role("button", name="Not mine").click()
    page.wait_for_function(f"() => localStorage['pyramid-race:declined:{ada.pk}']")
    page.goto("/stats/")
    page.get_by_role("button", name="Add them to yours").click()
    assert not Attempt.objects.exists()
    page.get_by_role("button", name="Add them", exact=True).click()
    table.expect_figures(page, played=1, won=1)
    assert BoardEntry.objects.filter(player=ada).count() == 2


def test_two_batches_of_receipts_and_an_old_record_survive_an_interrupted_claim(site, open_page, clock):
    def result(number):
        started_at = epoch_ms(clock.now()) - (number + 1) * 43_200_000
        fields = WINNABLE_DEAL, 3, started_at, 63_000, " ".join(WINNING_LINE), [1000] * 63, False
        kept = {
            "token": str(number),
            "passes": 3,
            "daily": None,
            "played": True,
            "timeMs": 63_000,
            "version": 1,
        }
        text = receipts.sign(receipts.Receipt(str(number), *fields))
        return kept | {"startedAt": started_at, "endedAt": started_at, "receipt": text + "x" * (number == 5)}

    page = open_page(site, "/fair-play/")
    store(page, records=OLD_RECORDS, **{f"result:{number}": result(number) for number in range(210)})
    accounts.sign_up(page, "ada", then="/stats/")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("21[34] games"))
    # The server takes the first batch, and the browser never hears so.
    page.route("**/play/claim", lambda route: (route.fetch(), route.abort()), times=1)
    table.confirm(page)
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    page.get_by_role("button", name="Add them", exact=True).click()
    expect(page.get_by_text("1 result could not be verified")).to_be_visible()
    assert stats.figures(CarriedRecord.objects.get().player_id) == stats.Figures(
        213, 212, 212 / 213, 210, 210, 63_000
    )
    left = page.evaluate("Object.keys(localStorage).filter((key) => /result|records/.test(key))")
    assert left == ["pyramid-race:result:5"]
