"""How many home pages a second a visitor gets in each language, beside the baseline's English."""

from statistics import median
from typing import Any

import uvloop
from django.conf import settings

from benchmarks.baseline import Baseline
from benchmarks.crowd.midnight import rate
from benchmarks.crowd.stage import Stage

TURNS = 5


def home_pages(stage: Stage, baseline: Baseline, seconds: float) -> dict[str, float]:
    """The cases take short turns, so that the machine's drift falls on them all alike."""

    def ask(site: Any, *languages: str) -> float:
        readers = [{"Accept-Language": f"{code}-XX,{code};q=0.9,en;q=0.8"} for code in languages]
        return uvloop.run(rate(site, ["/"], readers, seconds / TURNS))

    with stage.site(baseline) as earlier, stage.site() as site:
        cases = {
            "Baseline": (earlier, "en"),
            "English": (site, "en"),
            "Spanish": (site, "es"),
            "All at once": (site, *dict(settings.LANGUAGES)),
        }
        turns = [{name: ask(*case) for name, case in cases.items()} for _ in range(TURNS)]
    return {name: median(turn[name] for turn in turns) for name in cases}
