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


def test_a_reload_keeps_the_board_the_clock_and_the_history(site, open_page, clock, player):
    page = open_page(site, player=player)
    table.start(page)
    table.play(page, [*WINNING_LINE[:3], "undo"])
    clock.advance(minutes=10)
    page.reload()
    table.expect_left(page, 24)
    expect(table.part(page, "clock")).to_have_text(re.compile(r"^1\d:\d\d$"))
    table.play_quickly(page, ["redo", *WINNING_LINE[3:]])
    expect_one_win(page, player, [*WINNING_LINE[:3], "undo", "redo", *WINNING_LINE[3:]])
    expect(page.locator('[data-result="figure"]')).to_have_text(re.compile(r"^1\d:\d\d\.\d$"))


def test_a_win_made_offline_survives_a_reload_and_is_stored_once(site, open_page, player):
    page = open_page(site, None, player)
    wire = table.Wire(page)
    page.goto("/")
    table.start(page)
    table.play_quickly(page, WINNING_LINE[:-1])
    wire.cut()
    expect(table.part(page, "link")).to_contain_text("Offline")
    table.play(page, WINNING_LINE[-1:])
    page.reload()
    expect(table.part(page, "link")).to_have_text("Offline · Not saved yet")
    expect(table.cover(page, "result")).to_contain_text("Not saved yet")
    assert not Attempt.objects.filter(status="won").exists()
    wire.is_up = True
    expect_one_win(page, player)
    expect(table.part(page, "link")).to_be_empty()
    page.reload()
    expect(table.cover(page, "start")).to_be_visible()
    table.expect_figures(page, played=1, won=1)


def test_a_win_whose_ack_was_lost_is_shown_and_starts_no_new_attempt(site, open_page):
    player = make_player("ada")
    page = open_page(site, None, player)
    wire = table.Wire(page)
    page.goto("/")
    table.start(page)
    wire.is_holding = True
    table.play_quickly(page, WINNING_LINE)
    expect(table.part(page, "link")).to_have_text("Not saved yet")
    wire.cut()
    wire.is_up, wire.is_holding = True, False
    page.reload()
    expect_one_win(page, player)


def test_play_goes_on_through_a_server_restart(site, open_page, player):
    page = open_page(site, player=player)
    table.start(page)
    table.play(page, WINNING_LINE[:2])
    site.stop()
    table.play(page, WINNING_LINE[2:5])
    expect(table.part(page, "link")).to_have_text("Offline · Not saved yet")
    site.start()
    expect(table.part(page, "link")).to_be_empty()
    table.play_quickly(page, WINNING_LINE[5:])
    expect_one_win(page, player)


def test_a_second_tab_takes_the_game_until_the_first_asks_for_it(site, open_page, player):
    first = open_page(site, player=player)
    table.start(first)
    table.play(first, WINNING_LINE[:1])
    second = first.context.new_page()
    second.goto("/")
    expect(table.cover(first, "elsewhere")).to_be_visible()
    table.play(second, WINNING_LINE[1:3])
    table.expect_left(second, 22)  # The counter follows the move's being stored.
    expect(table.cover(second, "elsewhere")).to_be_hidden()
    first.get_by_role("button", name="Play here").click()
    expect(table.cover(second, "elsewhere")).to_be_visible()
    table.expect_left(first, 22)
    table.play_quickly(first, WINNING_LINE[3:])
    expect_one_win(first, player)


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
