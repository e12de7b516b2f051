import re

import pytest
from django.utils.html import strip_tags

from tests.harness import cups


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
