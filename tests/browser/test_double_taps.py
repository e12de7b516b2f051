import re

from playwright.sync_api import expect

from accounts.models import User
from game.models import Member, Room
from game.services.clubs import owning
from tests.harness.players import make_player

PRESS_TWICE = "(button) => { button.click(); setTimeout(() => button.click(), 150); }"


def slow_down(page, milliseconds=400):
    link = page.context.new_cdp_session(page)
    link.send("Network.enable")
    rates = {"downloadThroughput": -1, "uploadThroughput": -1}
    link.send("Network.emulateNetworkConditions", {"offline": False, "latency": milliseconds, **rates})


def test_a_double_tap_on_a_slow_link_joins_once(site, open_page, embed):
    page = open_page(site, "/race/")
    slow_down(page)
    page.get_by_label("Nickname").fill("Bo")
    page.get_by_role("button", name="Quick race").evaluate(PRESS_TWICE)
    expect(page.get_by_role("list", name="Players")).to_have_text(re.compile("^Bo"))

    club = owning.create(make_player("ada").pk, "Readers")
    frame = embed(open_page(site, None), f"deal=daily&club={club.embed_key}")
    frame.get_by_placeholder("Your nickname").fill("Cy")
    frame.get_by_role("button", name="Join").evaluate("(button) => { button.click(); button.click(); }")
    expect(frame.locator("[data-club-note]")).to_contain_text("You are")
    assert (User.objects.count(), Member.objects.count(), Room.objects.count()) == (3, 2, 1)
