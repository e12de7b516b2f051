"""The server's records agree with the browser's, which tests/js/records.test.js holds to the same file."""

import datetime as dt
import json
from dataclasses import asdict

import pytest

from game.services.coach import pricing
from game.services.players import calendar, stats
from tests.harness.players import make_player, record
from tests.harness.processes import ROOT
from tests.harness.records import daily_on, line_of
from tests.vectors import WINNABLE_DEAL

CASES = json.loads((ROOT / "tests/vectors/records.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_players_record(db, clock, case):
    ada = make_player("ada")
    for game in case["games"]:
        clock.move_to(game["started"].removesuffix("Z"))
        deal = daily_on(dt.date.fromisoformat(game["daily"])).deal if game["daily"] else WINNABLE_DEAL
        log = line_of(deal) if game["time_ms"] else ["turn"]
        record(
            ada, deal, log, (game["time_ms"] or 0) / 1000, game.get("passes", 3), game.get("assisted", False)
        )
    clock.move_to(case["now"].removesuffix("Z"))
    today = clock.now().date()
    played = [
        day
        for day in calendar.days(ada.pk, today.replace(day=1), today)
        if day.is_cleared or day.state == "tried"
    ]
    assert asdict(stats.figures(ada.pk)) == case["figures"]
    assert {str(day.date): [day.state, day.time_ms] for day in played} == case["days"]
    assert list(calendar.streak(ada.pk)) == case["streak"]
    assert pricing.price_for(ada.pk, daily_on(today)) == case["price"]
