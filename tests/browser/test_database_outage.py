import pytest
from playwright.sync_api import expect

from game.models import Attempt
from tests.browser import table
from tests.harness.players import make_player
from tests.vectors import WINNING_LINE


@pytest.mark.postgres
def test_a_game_shows_as_not_saved_while_the_database_is_down_and_then_is_saved(site, postgres, open_page):
    page = open_page(site, player=make_player("ada"))
    table.start(page)
    with postgres.stopped():
        table.play_quickly(page, WINNING_LINE)
        expect(table.part(page, "link")).to_contain_text("Not saved yet")
    table.expect_win(page)
    expect(table.part(page, "link")).to_be_empty()
    assert Attempt.objects.get().game().log == tuple(WINNING_LINE)
