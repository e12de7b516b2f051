"""Reloads, lost links, second tabs and restarts all bring back the same attempt."""

import re

import pytest
from playwright.sync_api import expect

from game.models import Attempt
from tests.browser import table
from tests.harness.players import make_player
from tests.vectors import WINNING_LINE


@pytest.fixture(params=["signed in", "guest"])
def player(request, site):
    return make_player("ada") if request.param == "signed in" else None


def expect_one_win(page, player, log=WINNING_LINE):
    table.expect_win(page)
    table.expect_figures(page, played=1, won=1)
    assert list(Attempt.objects.values_list("status", "log")) == ([("won", " ".join(log))] if player else [])


def test_a_game_outlives_a_reload_a_second_tab_and_a_win_made_offline(site, open_page, clock, player):
    page = open_page(site, None, player)
    wire = table.Wire(page)
    page.goto("/")
    table.start(page)
    table.play_quickly(page, [*WINNING_LINE[:3], "undo"])
    table.expect_left(page, 24)
    expect(table.part(page, "link")).to_be_empty()
    clock.advance(minutes=10)
    page.reload()
    table.expect_left(page, 24)
    expect(table.part(page, "clock")).to_have_text(re.compile(r"^1\d:\d\d$"))

    second = page.context.new_page()
    second.goto("/")
    expect(table.cover(page, "elsewhere")).to_be_visible()
    table.play(second, ["redo"])
    table.expect_left(second, 22)  # The counter follows the move's being stored.
    expect(table.cover(second, "elsewhere")).to_be_hidden()
    page.get_by_role("button", name="Play here").click()
    expect(table.cover(second, "elsewhere")).to_be_visible()
    table.expect_left(page, 22)
    second.close()

    table.play_quickly(page, WINNING_LINE[3:-1])
    wire.cut()
    expect(table.part(page, "link")).to_contain_text("Offline")
    table.play(page, WINNING_LINE[-1:])
    page.reload()
    expect(table.part(page, "link")).to_have_text("Offline · Not saved yet")
    expect(table.cover(page, "result")).to_contain_text("Not saved yet")
    assert not Attempt.objects.filter(status="won").exists()
    wire.is_up = True
    expect_one_win(page, player, [*WINNING_LINE[:3], "undo", "redo", *WINNING_LINE[3:]])
    expect(page.locator('[data-result="figure"]')).to_have_text(re.compile(r"^1\d:\d\d\.\d$"))
    expect(table.part(page, "link")).to_be_empty()
    page.reload()
    expect(table.cover(page, "start")).to_be_visible()
    table.expect_figures(page, played=1, won=1)


def test_play_goes_on_through_a_server_restart(site, open_page):
    players = [make_player("ada"), None]
    pages = [open_page(site, player=player) for player in players]
    for page in pages:
        table.start(page)
        table.play_quickly(page, WINNING_LINE[:2])
    site.stop()
    for page in pages:
        table.play_quickly(page, WINNING_LINE[2:])
        expect(table.part(page, "link")).to_have_text("Offline · Not saved yet")
    site.start()
    for page in pages:
        table.expect_win(page)
        table.expect_figures(page, played=1, won=1)
    assert Attempt.objects.get().log.split() == WINNING_LINE


def test_another_device_picks_up_the_attempt(site, open_page):
    player = make_player("ada")
    laptop = open_page(site, player=player)
    table.start(laptop)
    table.play(laptop, WINNING_LINE[:1])
    table.expect_figures(laptop, played=1)
    phone = open_page(site, player=player, **table.PHONE)
    table.expect_left(phone, 26)
    expect(table.cover(laptop, "elsewhere")).to_be_visible()
    table.play_quickly(phone, WINNING_LINE[1:])
    table.expect_win(phone)
    laptop.get_by_role("button", name="Play here").click()
    expect_one_win(laptop, player)
