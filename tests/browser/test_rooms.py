import re

import pytest
from playwright.sync_api import expect

from game.models import Rating, Room, Round, Seat
from game.services.rooms import rounds, seats
from tests.browser import table
from tests.browser.rooms import dealt, give_up, press
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player, record
from tests.harness.processes import wait_until
from tests.vectors import WINNING_LINE


def part(page, name):
    return page.locator(f'[data-room="{name}"]')


def join(page, nickname):
    page.get_by_role("textbox", name="Your nickname").fill(nickname)
    press(page, "Join")


def rival(page, name):
    return part(page, "rivals").get_by_role("listitem").filter(has_text=name)


def set_hidden(page, is_hidden):
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }""",
        is_hidden,
    )


def check_accessible(*pages):
    for page in pages:
        table.finish_animations(page)
        assert_accessible(page)


@pytest.fixture
def ada(transactional_db):
    return make_player("ada")


def test_an_account_a_guest_and_a_watcher_play_a_series(site, open_page, ada, clock):
    host = open_page(site, "/race/", ada, **table.MOTION)
    press(host, "Make a room")
    host.get_by_label("Rounds").select_option("2")
    room = Room.objects.get()

    guest = open_page(site, "/race/", **table.PHONE)
    guest.get_by_label("Room code").fill(host.locator("[data-code]").text_content().lower())
    press(guest, "Join the room")
    join(guest, "ADA")
    expect(part(guest, "nickname-problem")).to_contain_text("That name is an account's")
    check_accessible(guest)
    join(guest, "Bo")
    watcher = open_page(site, f"/race/{room.watch_key}/", color_scheme="dark")
    expect(part(watcher, "rules-told")).to_contain_text("Rounds2")
    expect(part(host, "seats").get_by_role("listitem")).to_have_text(["ada you · host", "Bo guest"])

    press(host, "Start the race")
    line, left = dealt(clock, 1, host, guest)
    table.play_quickly(guest, [*line[:11], "undo"])
    expect(rival(host, "Bo")).to_contain_text(f"{left[10]} left")
    guest.reload()
    table.expect_left(guest, left[10])
    table.use_tool(guest, "redo")
    rival(watcher, "Bo").get_by_role("button").click()
    expect(part(watcher, "watch-note")).to_contain_text(f"{left[11]} cards left")
    expect(rival(host, "Bo").get_by_role("button")).to_be_disabled()
    check_accessible(watcher)
    hosts_tab = host.context.new_page()
    hosts_tab.goto(watcher.url)
    expect(part(hosts_tab, "watch-note")).to_contain_text("the boards show once your game has ended")

    clock.advance(seconds=30)
    table.play_quickly(host, line)
    expect(part(hosts_tab, "watch-board").locator("[data-card]").first).to_be_visible()
    expect(part(hosts_tab, "watch-note")).not_to_contain_text("You are racing")
    hosts_tab.close()
    expect(part(host, "done-note")).to_have_text("1st place · 1 still racing")
    press(host, "Watch the others")
    expect(part(host, "watched")).to_have_text("Bo")
    give_up(guest)
    expect(part(host, "title")).to_have_text("You win the round!")
    expect(part(guest, "results").get_by_role("row").last).to_contain_text(f"{left[11]} cards left")

    for page in (host, guest):
        press(page, "Next round")
    line, left = dealt(clock, 2, host, guest)
    clock.advance(seconds=30)
    table.play_quickly(guest, line)
    expect(table.cover(guest, "done")).to_be_visible()
    table.play_quickly(host, line)
    for page in (host, guest, watcher):
        expect(part(page, "podium").get_by_role("listitem")).to_have_text(
            ["ada3 points1st", "Bo guest2 points2nd"]
        )
    check_accessible(watcher)
    expect(watcher.get_by_role("link", name="Review of Bo")).to_have_count(0)
    with watcher.expect_popup() as replay:
        watcher.get_by_role("link", name="Review of ada").click()
    expect(replay.value.locator("main")).to_contain_text("ada’s game")

    for page in (host, guest):
        press(page, "Rematch")
    expect(part(watcher, "speech")).to_contain_text("Round 1 of 2")


def test_offline_moves_are_kept_a_second_tab_takes_over_and_a_late_arrival_watches(site, open_page, clock):
    first = open_page(site, "/race/")
    press(first, "Make a room")
    press(first, "Start the race")
    line, left = dealt(clock, 1, first)
    address = first.url
    first.context.set_offline(True)
    table.play_quickly(first, line[:6])
    expect(table.part(first, "link")).to_contain_text("Not saved yet")
    first.goto("about:blank")
    first.context.set_offline(False)
    first.goto(address)
    expect(rival(first, "Guest 1")).to_contain_text(f"{left[6]} left")

    second = first.context.new_page()
    second.goto(address)
    expect(table.cover(first, "elsewhere")).to_be_visible()
    table.play_quickly(second, line[6:12])
    expect(rival(first, "Guest 1")).to_contain_text(f"{left[12]} left")
    press(first, "Play here")
    table.expect_left(first, left[12])
    expect(table.cover(second, "elsewhere")).to_be_visible()

    late = open_page(site, first.url)
    join(late, "Cy")
    expect(part(late, "watch-note")).to_have_text(f"{left[12]} cards left. You will be dealt in next round.")
    expect(part(late, "watch-board").get_by_role("img", name=", row ")).to_have_count(left[12])


def test_a_streamer_hides_the_invite_and_can_still_copy_it(site, open_page):
    page = open_page(site, "/race/", permissions=["clipboard-read", "clipboard-write"])
    press(page, "Make a room")
    page.get_by_label("Hide the invite").click()
    page.wait_for_url(re.compile("/seat-"))
    page.reload()
    expect(part(page, "seats")).to_contain_text("you · host")
    room = Room.objects.get()
    shown = page.url + page.content() + page.locator("main").text_content()
    assert room.invite_key not in shown
    assert room.code not in shown
    assert not page.get_by_alt_text("QR code").count()
    press(page, "Copy invite link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{site.url}/race/{room.invite_key}/"
    expect(open_page(site, page.url).get_by_role("heading", level=1)).to_have_text("No such room")


def test_the_host_removes_a_player_locks_the_door_and_leaves(site, open_page, ada):
    key = seats.open_room(ada).room.invite_key
    host, bo, cy = (open_page(site, f"/race/{key}/", player) for player in (ada, None, None))
    join(bo, "Bo")
    host.get_by_label("Player to remove").select_option(label="Bo")
    press(host, "Remove")
    expect(part(bo, "obstacle")).to_contain_text("removed you")
    host.get_by_label("Lock the room").check()
    expect(part(cy, "obstacle")).to_contain_text("locked")
    rounds.set_lock(Room.objects.get().pk, ada.pk, False)
    join(cy, "Cy")
    press(cy, "Change nickname")
    cy.get_by_role("textbox", name="Your nickname").fill("Cyd")
    press(cy, "Save")
    press(host, "Leave")
    host.wait_for_url("**/race/")
    expect(part(cy, "seats")).to_have_text("Cyd guest you · host")
    expect(cy.get_by_role("button", name="Start the race")).to_be_visible()


def quick_round(clock, *pages):
    """Lets the ten seconds pass. Returns a winning line."""
    for page in pages:
        expect(part(page, "status")).to_contain_text("Starting in")
    clock.advance(seconds=5)  # In two steps, or the seats would seem to have been away.
    moment = clock.now()
    wait_until(lambda: Seat.objects.filter(seen_at__gte=moment).count() >= len(pages))
    clock.advance(seconds=4)
    line, _ = dealt(clock, 1, *pages)
    clock.advance(seconds=30)
    return line


def test_a_lone_guest_on_a_fresh_site_races_twice_and_then_meets_a_real_run(site, open_page, daily, clock):
    page = open_page(site, "/race/", **table.PHONE)
    press(page, "Quick race")
    check_accessible(page)
    line = quick_round(clock, page)
    expect(rival(page, "computer")).to_be_visible()
    page.locator('[data-action="fullscreen"]').tap()
    table.play_quickly(page, line)
    expect(part(page, "title")).to_have_text("You win!")
    page.wait_for_function("() => !document.fullscreenElement")

    daily.delete()
    record(make_player("lin"), daily.deal, WINNING_LINE, seconds=33)
    press(page, "Race again")
    quick_round(clock, page)
    expect(rival(page, "lin")).to_contain_text("ghost")
    table.play_quickly(page, WINNING_LINE)
    expect(part(page, "podium")).to_contain_text("lin ghost0:33.0")


def test_two_accounts_see_their_ratings_move_and_meet_again_though_they_ask_at_different_moments(
    site, open_page, ada, clock
):
    winner, loser = pages = [open_page(site, "/ladder/", player) for player in (ada, make_player("lin"))]
    loser.set_viewport_size({"width": 640, "height": 360})
    for page in pages:
        press(page, "Quick race")
    for page in pages:
        expect(part(page, "title")).to_have_text("Rivals found")
    table.play_quickly(winner, quick_round(clock, *pages))
    table.cover(winner, "done").get_by_role("button", name="Race again").click()
    give_up(loser)
    expect(part(winner, "rating")).to_have_text("Rating 1138 (+138) · provisional")
    expect(part(loser, "rating")).to_have_text("Rating 927 (\N{MINUS SIGN}73) · provisional")
    assert list(Rating.objects.values_list("rounds", flat=True)) == [1, 1]
    expect(loser.locator('[data-do="ready"]')).to_be_in_viewport(ratio=1)

    # The loser reads on, and the winner races a computer meanwhile.
    clock.advance(seconds=31)
    dealt(clock, 1, winner)
    expect(loser.get_by_role("heading", name=re.compile("ada. wins"))).to_be_visible()
    give_up(winner)
    expect(part(winner, "podium")).to_contain_text("computer")
    loser.locator('[data-do="ready"]').click()
    expect(loser.locator('[data-do="ready"]')).to_have_text("Ready ✓")
    expect(part(loser, "rating")).to_contain_text("Rating 927")
    winner.locator('[data-do="ready"]').click()
    expect(winner.locator('[data-do="ready"]')).to_have_text("Ready ✓")
    clock.advance(seconds=10)
    dealt(clock, 1, *pages)
    assert [each.entries.count() for each in Round.objects.order_by("pk")] == [2, 1, 2]

    for page in pages:
        give_up(page)
    expect(part(loser, "podium")).to_be_visible()

    # The loser's tab is hidden through the next countdown, so that race is not theirs.
    for page in pages:
        page.locator('[data-do="ready"]').click()
    wait_until(lambda: Seat.objects.filter(ready_at__isnull=False).count() == 2)
    set_hidden(loser, True)
    clock.advance(seconds=10)
    dealt(clock, 1, winner)
    clock.advance(seconds=6)
    expect(rival(winner, "lin")).to_have_count(0)
    set_hidden(loser, False)
    expect(part(loser, "unsent")).to_contain_text("You missed the start")
    give_up(winner)
    expect(part(winner, "podium")).to_be_visible()

    press(loser, "Leave")
    loser.wait_for_url("**/race/")
    loser.go_back()
    expect(loser.get_by_role("button", name="Take a seat")).to_be_visible()
    expect(part(winner, "requeue")).to_have_text("Race again")
    loser.goto("/players/ada/")
    expect(loser.get_by_role("heading", name=re.compile(r"Rating \d+ Provisional"))).to_be_visible()


@pytest.fixture
def pair(site, open_page, ada):
    """A host and a guest on a phone, in a room whose series is one round."""
    host = open_page(site, f"/race/{seats.open_room(ada).room.invite_key}/", ada)
    host.get_by_label("Rounds").select_option("1")
    guest = open_page(site, host.url, **table.PHONE)
    join(guest, "Wilhelmina Harker")
    expect(part(host, "seats").get_by_role("listitem")).to_have_count(2)
    expect(part(host, "seats")).not_to_contain_text("away")
    press(host, "Start the race")
    return host, guest


def test_someone_who_leaves_and_comes_back_watches_until_the_host_ends_the_round(
    pair, site, open_page, clock
):
    host, guest = pair
    watcher = open_page(site, f"/race/{Room.objects.get().watch_key}/", **table.PHONE)
    dealt(clock, 1, host, guest)
    expect(part(watcher, "countdown-title")).to_have_text("The race starts in")
    expect(part(watcher, "speech")).to_have_text("The race is on")
    press(guest, "Leave")
    table.confirm(guest)
    guest.wait_for_url("**/race/")
    guest.goto(host.url)
    join(guest, "Mina")
    expect(part(guest, "watch-note")).to_contain_text("dealt in next round")
    status = rival(watcher, "Mina").locator(".racer-figure")
    expect(status).to_contain_text("out")
    assert status.evaluate("(note) => note.scrollWidth <= note.clientWidth")
    press(host, "End the round")
    table.confirm(host)
    expect(guest.get_by_alt_text("QR code")).to_be_hidden()
    press(guest, "Invite")
    expect(guest.get_by_alt_text("QR code")).to_be_visible()


def test_whoever_is_offline_is_told_what_did_not_happen(pair, clock):
    host, guest = pair
    line, _ = dealt(clock, 1, host, guest)
    host.context.set_offline(True)
    table.play_quickly(host, line[:3])
    host.get_by_label("Lock the room").click()
    expect(part(host, "tools-problem")).to_contain_text("You are offline")
    expect(host.get_by_label("Lock the room")).not_to_be_checked()
    clock.advance(seconds=302)
    expect(part(guest, "podium")).to_be_visible()
    host.context.set_offline(False)
    expect(part(host, "unsent")).to_contain_text("3 moves did not reach the server")


def test_a_series_that_a_pacer_wins_does_not_crown_the_player(site, open_page, clock):
    page = open_page(site, "/race/", make_player("ada"))
    press(page, "Make a room")
    page.get_by_label("Computer pacer").select_option("fast")
    page.get_by_label("Rounds").select_option("2")
    wait_until(Room.objects.filter(pacer="fast", round_count=2).exists)
    for number, label in enumerate(("Start the race", "Next round"), 1):
        press(page, label)
        dealt(clock, number, page)
        give_up(page)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    expect(page.locator('.podium [data-place="1"]')).to_contain_text("computer")
