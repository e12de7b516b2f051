"""The home page's weight, and how soon a tap is painted under Chromium's 4x CPU throttle."""

import argparse
import json
import math
import random
import tempfile
from operator import itemgetter
from urllib.parse import quote
from urllib.request import Request, urlopen

import psutil
from playwright.sync_api import Browser, Page

from game.engine import Game
from game.engine.moves import cards_of
from game.solver import solve
from tests.harness import fingers
from tests.harness.chromium import chromium
from tests.harness.site import Site

THROTTLE = 4
GOAL_MS = 50
# A fast player, whose taps land while earlier cards are still in flight.
FINGER_DOWN_MS, FINGER_UP_MS = (30, 70), (70, 170)

# Chromium's trace has each event's time to the screen, which the Event Timing API would round to 8 ms.
EVENT_TO_SCREEN = "Blink.Responsiveness.UserInteraction.MaxEventDuration"

# Plain scripts, because Playwright's locators leave listeners behind that would slow every tap.
START = """async () => {
    while (document.querySelector("[data-cover=start]").hidden) await new Promise(requestAnimationFrame);
    document.querySelector("[data-action=start]").click();
    while (!document.querySelector("[data-card]") || document.getAnimations().length)
        await new Promise(requestAnimationFrame);
}"""
AIM = """(selectors) => selectors.map((selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
})"""

BASELINE = """<meta name="viewport" content="width=device-width">
<button style="width: 200px; height: 200px" onpointerup="this.textContent++">0</button>"""


def open_phone(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)


def weigh(browser: Browser, url: str) -> None:
    """Everything that a first visit fetches, up to the moment when the cards are dealt."""
    page, addresses = open_phone(browser), set()
    page.on("request", lambda request: addresses.add(request.url))
    page.goto(url)
    page.evaluate(START)
    page.wait_for_load_state("networkidle")
    page.close()
    total = 0
    for address in addresses:
        with urlopen(Request(address, headers={"Accept-Encoding": "gzip"})) as response:
            total += len(response.read())
    print(f"home page: {total / 1000:.1f} KB compressed, in {len(addresses)} files")


def lift_times(trace: bytes) -> list[float]:
    """For each lifting of the finger, the milliseconds until the page's answer was on screen."""
    begun: dict[str, int] = {}
    ends: dict[int, int] = {}
    lifts = []
    for event in sorted(json.loads(trace)["traceEvents"], key=itemgetter("ts")):
        match event:
            case {"name": name, "ph": "b"} if name == EVENT_TO_SCREEN:
                begun[event["id"]] = event["ts"]
            case {"name": name, "ph": "e"} if name == EVENT_TO_SCREEN:
                ends[begun.pop(event["id"])] = event["ts"]
            case {"ph": "b", "args": {"event_timing": {"type": "POINTER_UP_EVENT"}}}:
                lifts.append(event["ts"])
    # A span does not name its event, but a lift's is the last to begin before the lift is handled.
    begins = [max(begin for begin in ends if begin <= lift) for lift in lifts]
    return [(ends[begin] - begin) / 1000 for begin in begins]


def time_taps(browser: Browser, page: Page, selectors: list[str]) -> list[float]:
    """Aims beforehand, so that the driver's own scripts do not compete with the page."""
    rhythm = random.Random(0)
    actions = [
        action
        for spot in page.evaluate(AIM, selectors)
        for action in fingers.tap(spot, rhythm.randint(*FINGER_UP_MS), rhythm.randint(*FINGER_DOWN_MS))
    ]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    browser.start_tracing(page=page, categories=["latency"])
    fingers.touch(page, actions)
    page.wait_for_timeout(1000)  # The last span is written some frames after its tap.
    times = lift_times(browser.stop_tracing())
    if len(times) != len(selectors):
        raise SystemExit(f"This Chromium traced {len(times)} of {len(selectors)} taps.")
    return times


def time_a_game(browser: Browser, url: str) -> list[float]:
    page = open_phone(browser)
    page.goto(url)
    page.evaluate(START)
    game = Game.from_deal(page.request.get(f"{url}/api/v1/daily/today").json()["deal"])
    pyramid = game.position.cards[:28]
    selectors = [
        selector
        for move in solve(game.position).line
        for selector in [
            f'[data-card="{c}"]' if c in pyramid else "[data-pile=waste]" for c in cards_of(move)
        ]
        or ["[data-pile=stock]"]
    ]
    times = time_taps(browser, page, selectors)
    page.wait_for_selector("[data-outcome=won]")
    page.close()
    return times


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[math.ceil(len(times) * share) - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="how many times to win today's deal")
    games = parser.parse_args().games
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(PYRAMID_DATA_DIR=folder, DATABASE_URL="", REDIS_URL="") as site,
        chromium() as browser,
    ):
        weigh(browser, site.url)
        psutil.cpu_times_percent()
        ours = [time for _ in range(games) for time in time_a_game(browser, site.url)]
        stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
        bare = open_phone(browser)
        bare.goto(f"data:text/html,{quote(BASELINE)}")
        baseline = time_taps(browser, bare, ["button"] * 100)
    print(f"tap to screen, over {len(ours)} taps:")
    for label, share in (("median", 0.5), ("p99", 0.99)):
        time, floor = percentile(ours, share), percentile(baseline, share)
        print(f"  {label}: {time:.0f} ms, {time / floor:.1f} times a bare button's {floor:.0f} ms")
    print(f"  over {GOAL_MS} ms: {sum(time > GOAL_MS for time in ours)}; slowest: {max(ours):.0f} ms")
    print(f"  CPU time that a virtual machine's host withheld: {stolen:.1f}%")


if __name__ == "__main__":
    main()
