"""French, German and Portuguese on a phone: what a player needs is never cut off or crowded."""

import re

import pytest
from playwright.sync_api import expect

from game.services.clubs import owning
from game.services.rooms import seats, upkeep
from tests.browser import table
from tests.harness.clubs import join
from tests.harness.players import make_player, record
from tests.harness.rooms import play_round
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

NAMES = ["Maximiliane", "Jean-Christophe", "Maria Conceição"]
CUT = """(all) => all
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
  .map((each) => `${each.innerText.split("\\n")[0]} is cut`)"""
CROWDED = """(buttons) => buttons.flatMap((button, index) => {
  const words = (each) => {
    const range = new Range();
    range.selectNodeContents(each);
    return range.getBoundingClientRect();
  };
  const isClose = index && words(button).left - words(buttons[index - 1]).right < 6;
  return isClose ? [`${button.innerText} touches the label before it`] : [];
})"""
OUT_OF_REACH = """(buttons) => buttons.flatMap((button) => {
  const { x, width, bottom } = button.getBoundingClientRect();
  const atItsFoot = document.elementFromPoint(x + width / 2, bottom - 2);
  return button.contains(atItsFoot) ? [] : [`${button.innerText} is hidden`];
})"""


@pytest.mark.parametrize("language", ["fr", "de", "pt"])
def test_the_strip_the_tools_the_podium_and_an_embeds_result_can_be_read(
    site, open_page, embed, clock, language
):
    def look(where, selector, check=CUT):
        expect(where.locator(selector).first).to_be_visible()
        for width in (320, 360):
            page.set_viewport_size({"width": width, "height": 640})
            where.wait_for_function(f"innerWidth === {width}")
            flaws.extend(f"At {width} px, {flaw}" for flaw in where.locator(selector).evaluate_all(check))

    host, *others = players = [make_player(name) for name in NAMES]
    club, room = owning.create(host.pk, "Klasse 9"), seats.open_room(host).room
    for player in others:
        join(club, player)
        seats.join(room.pk, player, "")
    for player in players:
        record(player, WINNABLE_DEAL, WINNING_LINE, seconds=40)
    # A first game shows no gap beside the place.
    record(regular := make_player("Bo"), WINNABLE_DEAL, WINNING_LINE, seconds=900)
    page, flaws = (
        open_page(site, None, regular, locale=language, viewport={"width": 360, "height": 640}),
        [],
    )

    page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{ value: ['{language}-XX@posix'] }})"
    )
    page.goto("/")
    table.start(page)
    clock.advance(minutes=3)
    table.play_quickly(page, WINNING_LINE[:20])
    expect(page.locator('[data-strip] [data-kind="you"]')).to_contain_text(re.compile(r"\d\ss .* \d\D+· "))
    look(page, '[data-strip] [data-kind="you"], [data-strip] [data-kind="you"] > :is(bdi, small)')
    look(page, ".table-tools button:visible", CROWDED)

    frame = embed(page, f"club={club.embed_key}&lang={language}")
    table.start(frame)
    clock.advance(minutes=1)
    table.play_quickly(frame, WINNING_LINE)
    table.expect_win(frame)
    look(frame, '[data-result="actions"] :is(a, button):visible', OUT_OF_REACH)
    flaws += frame.locator(".table-tools button:visible").evaluate_all(CROWDED)

    upkeep.mark_present(list(room.seats.values_list("pk", flat=True)))
    play_round(room, host, clock, {name: WINNING_LINE[: 30 * place] for place, name in enumerate(NAMES)})
    page.goto(f"/race/{room.watch_key}/")
    look(page, ".podium li, .podium bdi, .room-seats bdi")
    assert not flaws, "\n".join(flaws)
