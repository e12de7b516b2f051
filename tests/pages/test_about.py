from pytest_django.asserts import assertContains

from game.solver.odds import DEALS_MEASURED, WINNABLE


def test_the_rules_give_the_measured_odds(client):
    page = client.get("/how-to-play/")
    assertContains(page, f"{DEALS_MEASURED:,} deals")
    assertContains(page, f"{WINNABLE[3] / DEALS_MEASURED:.1%}")
    assertContains(page, f"{WINNABLE[1] / DEALS_MEASURED:.1%}")


def test_fair_play_gives_the_pace_that_holds_a_win_and_admits_its_limits(client):
    page = client.get("/fair-play/")
    assertContains(page, "250 ms a removal plus 50 ms a turn")
    assertContains(page, "does not stop a program that plays every race")
