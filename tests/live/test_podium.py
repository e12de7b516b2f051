import re
from types import SimpleNamespace

import pytest
from django.utils.html import strip_tags

from game.services import live
from game.services.players.guests import merge
from game.templatetags import trophies
from tests.harness import cups
from tests.harness.rooms import as_player
from tests.vectors import PODIUMS


def steps_on(page):
    steps = re.findall(r'<li data-place=.*?>(.*?)<span class="podium-figure">.*?step">(.*?)<', page)
    return [f"{place} {strip_tags(name)}" for name, place in steps]


@pytest.mark.parametrize(
    ("seconds", "steps", "preview"),
    [
        ([40, 50, 60, 70], ["1st Bo", "2nd Cy", "3rd Di"], "Bo won this"),
        ([40, 40, 60, 60], ["1st Bo", "1st Cy", "3rd 2 tied"], "a tie for first place: Bo · Cy."),
        ([40] * 6, ["1st 6 tied"], "a tie for first place: Bo · Cy · Di · Ed · Flo · …"),
    ],
)
def test_ties_show_on_a_cups_podium_and_in_its_preview(db, client, clock, seconds, steps, preview):
    cup = cups.hold(clock, dict(zip(["Bo", "Cy", "Di", "Ed", "Flo", "Gus"], seconds, strict=False)))
    page = client.get(f"/cup/{cup.slug}/").text
    assert steps_on(page) == steps
    assert preview in re.search(r'property="og:description" content="(.*?)"', page)[1]


def test_an_erased_winner_keeps_their_step_without_a_name_or_a_recording(db, client, clock):
    cup = cups.hold(clock, {"Bo": 40, "Cy": 50, "Di": 60})
    as_player("Bo").delete()
    assert steps_on(client.get(f"/cup/{cup.slug}/").text) == ["1st Guest", "2nd Cy", "3rd Di"]
    clock.advance(seconds=40)
    assert [entry.name for entry in live.delayed_cup().podium] == ["Guest", "Cy", "Di"]
    assert {racer.name for each in live.recordings() for racer, _ in each.runs} == {"Cy", "Di"}


def test_two_racers_who_merge_keep_a_recording_each(ada, clock):
    cup = cups.hold(clock, {ada: 40, "Mia": 50})
    before = live.racers_of(cup, 3)
    merge(as_player("Mia"), ada)
    assert live.racers_of(cup, 3) == before
    names = [[racer.name for racer, _ in each.runs] for each in live.recordings()]
    assert names == [["ada", "Mia"]] * 3


@pytest.mark.parametrize("vector", PODIUMS)
def test_the_steps_are_those_that_a_browser_draws(vector):
    order = [SimpleNamespace(rank=rank, name=f"p{seat}") for seat, rank in enumerate(vector["places"])]
    steps = trophies.podium(order)["steps"]
    drawn = [f"{row.rank} {row.name if count == 1 else f'{count} tied'}" for row, count in steps]
    assert drawn == vector["steps"]
