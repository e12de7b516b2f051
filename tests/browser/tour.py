"""Visits every page and mode, in any language, and calls `look(page, name)` at each.

The players' names are Greek, so that Latin letters on a page are always the site's own.
"""

import datetime as dt

from playwright.sync_api import expect

from game.models import Cup, Room
from game.services.clubs import owning
from game.services.cups import running, timetable
from game.services.rooms import seats
from tests.browser import table
from tests.browser.rooms import dealt, give_up
from tests.harness import clubs
from tests.harness.players import make_player, record
from tests.harness.records import play_daily
from tests.harness.rooms import as_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

LESSON = ["6h+7s", "Kd", "turn", "turn", "5c+8d", "undo", "5c+8d", "Ah+Qs"]


def pages_to_read(open_page, look, clock, daily):
    owner = make_player("Αλεξάνδρεια")
    owner.set_password("a long way from home")
    owner.save()
    club = owning.create(owner.pk, "Τάξη 9 Άλγεβρα")
    clubs.join(club, "Ζωή")
    for number, seconds in enumerate((50, 4000, 9000, 15000, 30000)):
        record(make_player(f"Νίκος{number}"), WINNABLE_DEAL, WINNING_LINE, seconds)
    won = play_daily(clock, owner, seconds=754)
    at_club, month = f"/clubs/{club.invite_key}/", f"/daily/{daily.date:%Y/%m}/"
    visitors = "/how-to-play/ /fair-play/ /race/ /embed/ /offline/ /guest/ /stats/ /nowhere/ /daily/ /cup/"
    visitors += f" {at_club} /accounts/login/ /accounts/signup/ /accounts/recover/"
    visitors += " /embed/pyramid-solitaire?view=standings"
    players = f"/ /daily/ {month}{daily.date:%d}/ {month}table/ /stats/ /leaderboards/ /ladder/ /live/"
    players += f" /players/Νίκος1/ /replay/{won.pk}/ /review/{won.pk}/ /cup/new/ /cup/table/ /clubs/"
    players += " /accounts/ /accounts/name/ /accounts/password/change/ /accounts/delete/"
    players += "".join(f" {at_club}{part}" for part in ("", "manage/", "grid/", "projector/", "report/"))
    for player, paths in ((None, visitors), (owner, players)):
        page = open_page(None, player)
        for path in paths.split():
            page.goto(path, wait_until="networkidle" if "review" in path else "load")
            look(page, path)


def tables(open_page, look, clock):
    page = open_page("/")
    look(page, "the Start card")
    table.start(page)
    look(page, "the daily", is_playing=True)
    clock.advance(minutes=1)
    table.play_quickly(page, WINNING_LINE)
    table.expect_win(page)
    look(page, "the result")
    for path in ("/deal/4294967295/", "/learn/", "/embed/pyramid-solitaire?deal=7&standings=1"):
        page.goto(path)
        table.wait_for_cards(page)
        look(page, path, is_playing=True)
    table.tool(page, "options").click()
    look(page, "the options")


def room(open_page, look, clock):
    page = open_page("/race/", make_player("Ελένη"))
    page.locator("[aria-describedby=make-help]").click()
    expect(page.locator("[data-code]")).to_have_attribute("translate", "no")
    seats.join(Room.objects.get().pk, as_player("Ζωή"), "Ζωή")
    look(page, "the lobby")
    page.locator('[data-do="begin"]').click()
    dealt(clock, 1, page)
    look(page, "the round", is_playing=True)
    give_up(page)
    clock.advance(minutes=30)
    expect(page.locator(".room")).to_have_attribute("data-view", "podium")
    look(page, "the podium")


def lesson(page, look):
    page.goto("/learn/")
    for move in [*LESSON, "2h+Js", "2c+Jd"]:
        look(page, f"the lesson before {move}")
        table.play_quickly(page, [move])
    expect(table.cover(page, "learned")).to_be_visible()
    look(page, "the lesson's end")


def cup(pages, look, clock):
    def look_at_all(name):
        for page in pages:
            look(page, name)

    clock.move_to(timetable.current().due_at - dt.timedelta(minutes=4))
    for page in pages:
        page.goto("/")
        look(page, "the home page before a cup")
        page.goto("/cup/")
        look(page, "the cup's entry")
        page.locator("main form .primary").click()
        expect(page.locator(".room")).to_have_attribute("data-view", "lobby")
    look_at_all("the cup's lobby")
    for number in (1, 2, 3):
        clock.move_to(max(clock.now(), Cup.objects.get().round_starts_at - running.COUNTDOWN))
        line, _ = dealt(clock, number, *pages)
        for page in pages:
            clock.advance(seconds=15)  # A win that came sooner would be held as too fast.
            table.play_quickly(page, line[:10])
            look(page, f"the cup's round {number}")
            table.play_quickly(page, line[10:])
        for page in pages:
            expect(page.locator(".room")).to_have_attribute("data-view", "podium")
        look_at_all(f"the cup after round {number}")
