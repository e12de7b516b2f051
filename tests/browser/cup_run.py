"""A whole cup: two browsers beside socket racers on two processes, of which one dies, and then Redis."""

import asyncio
import datetime as dt
import re
from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import expect

from game.engine import deal_cards
from game.models import Attempt, Cup, Rating, Round
from game.services.cups import entries, running, timetable
from tests.browser import table
from tests.harness import crowd
from tests.harness.cups import RoomRacer, line_for, standings_from_logs
from tests.harness.processes import wait_until


@contextmanager
def in_the_background(clients, arriving_over):
    loop, is_over = asyncio.new_event_loop(), asyncio.Event()

    async def play():
        async with crowd.running(clients, arriving_over):
            await is_over.wait()

    thread = Thread(target=loop.run_until_complete, args=[play()])
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(is_over.set)
        thread.join()
        loop.close()


def race_a_cup(sites, redis, clock, pages, count, seconds_a_move, look=lambda moment: None):
    """The pages are served by the first site, and the second is killed. Returns the racers' ledger.

    The first page must be in English.
    """
    clock.move_to(timetable.current().due_at - dt.timedelta(minutes=4))
    for page in pages:
        page.goto("/")
    look("home")
    for page in pages:
        page.goto("/cup/")
    look("entry")
    for page in pages:
        page.locator("main form .primary").click()
        expect(page.locator(".room")).to_have_attribute("data-view", "lobby")
    expect(pages[0].get_by_text("You are in.")).to_be_visible()

    cup, ledger, racers = Cup.objects.get(), crowd.Ledger(), []
    for number, (player, session) in enumerate(crowd.enrol(count)):
        entries.enter(cup, player)
        order, stops_after = sites[:: 1 if number % 2 else -1], 9 if number % 5 == 0 else None
        racers.append(
            RoomRacer(order, ledger, f"sessionid={session}", cup.room_key, seconds_a_move, stops_after)
        )

    with in_the_background(racers, arriving_over=count / 100):
        wait_until(lambda: all(racer.room for racer in racers), seconds=120)
        look("lobby")
        for number, fault in enumerate((lambda: None, sites[1].kill, redis.kill), 1):
            _race_round(number, fault, clock, pages, racers, look)
        expect(pages[0].get_by_role("heading", level=1)).to_have_text(
            re.compile(f"You (win|came .* of {count + 2:,})")
        )
        expect(pages[0].get_by_role("link", name="Review round")).to_have_count(3)
        for page in pages:
            expect(page.locator('[data-do="share-cup"]')).to_be_visible()
        wait_until(lambda: all(racer.cup["phase"] == "finished" for racer in racers))
        look("podium")

    stored = {each.pk: len(each.log.split()) for each in Attempt.objects.all()}
    assert ledger.forgotten == [] and all(stored[pk] >= seq for pk, seq in ledger.acked.items())
    assert len(stored) == 3 * (count + 2)
    ranked = [(each.rank, each.name, each.left, each.time_ms) for each in cup.entries.ranked()]
    assert sorted(ranked) == standings_from_logs(cup)
    rounds_rated = list(Rating.objects.values_list("rounds", flat=True))
    assert rounds_rated == [1] * cup.entries.filter(player__guest_key=None).count()
    return ledger


def _race_round(number, fault, clock, pages, racers, look):
    clock.move_to(max(clock.now(), Cup.objects.get().round_starts_at - running.COUNTDOWN))
    dealt = wait_until(lambda: Round.objects.filter(number=number).first())
    wait_until(
        lambda: all(racer.room["round"] and racer.room["round"]["number"] == number for racer in racers)
    )
    clock.move_to(max(clock.now(), dealt.starts_at))
    line = line_for(deal_cards(dealt.deal))
    for page in pages:
        table.wait_for_cards(page)
    # A win that came sooner would be held as too fast.
    clock.advance(seconds=15)
    for page in pages:
        table.play_quickly(page, line[:10])
    wait_until(lambda: sum(racer.played > 3 for racer in racers) > len(racers) / 2)
    fault()
    look(f"round {number}")
    for page in pages:
        table.play_quickly(page, line[10:])
    wait_until(lambda: Cup.objects.get().rounds_ended == number, seconds=200)
    if number < 3:
        expect(pages[0].get_by_role("heading", level=1)).to_have_text(re.compile("You are .* of"))
        for page in pages:
            expect(page.locator(".room")).to_have_attribute("data-view", "podium")
        look(f"break {number}")
