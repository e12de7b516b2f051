import json
import re

import pytest

from game.engine import Position
from game.solver import solve
from game.solver.casual import win_share
from game.solver.draws import difficulty_of
from tests.harness.processes import ROOT


@pytest.mark.slow
def test_every_spare_deal_can_be_won_and_is_as_hard_as_it_says():
    source = (ROOT / "static/js/offline/spare-deals.js").read_text().partition(" = ")[2].rstrip(";\n")
    spares = json.loads(re.sub(r",(\s*[]}])", r"\1", re.sub(r"(\w+):", r'"\1":', source)))
    assert [list(kinds) for kinds in spares.values()] == [["easy", "medium", "hard"]] * 2
    for passes, kinds in spares.items():
        for difficulty, deals in kinds.items():
            assert all(solve(Position.from_deal(deal, int(passes))).winnable for deal in deals)
            rated = {difficulty_of(win_share(deal, int(passes)), int(passes)) for deal in deals[:3]}
            assert rated == {difficulty.capitalize()}
