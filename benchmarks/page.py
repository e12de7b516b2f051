"""The home page's weight, and how soon a tap is painted under Chromium's 4x CPU throttle."""

import argparse
import math
import tempfile
from collections.abc import Iterable
from urllib.request import Request, urlopen

from playwright.sync_api import Browser, Page

from game.engine import Game
from game.engine.moves import cards_of
from game.solver import solve
from tests.harness.chromium import chromium
from tests.harness.site import Site

THROTTLE = 4
# A fast player, whose taps land while earlier cards are still in flight.
FINGER_DOWN_MS, FINGER_UP_MS = 60, 140

# The Event Timing API gives the time from the finger lifting until the next frame is on screen.
# It counts in steps of 8 ms, and says nothing of a tap that took less than its threshold.
THRESHOLD_MS = 16
RECORDER = """(durationThreshold) => {
    window.durations = [];
    new PerformanceObserver((list) => {
        for (const { duration } of list.getEntriesByName("pointerup")) durations.push(duration);
    }).observe({ type: "event", durationThreshold });
}"""
BASELINE = """<meta name="viewport" content="width=device-width">
<button style="width: 200px; height: 200px" onpointerup="this.textContent++">0</button>"""


def open_phone(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)


def weigh(browser: Browser, url: str) -> None:
    """Everything that a first visit fetches, up to the moment when the cards are dealt."""
    page, addresses = open_phone(browser), set()
    page.on("request", lambda request: addresses.add(request.url))
    page.goto(url)
    page.get_by_role("button", name="Start", exact=True).tap()
    page.wait_for_selector("[data-card]")
    page.wait_for_load_state("networkidle")
    page.close()
    total = 0
    for address in addresses:
        with urlopen(Request(address, headers={"Accept-Encoding": "gzip"})) as response:
            total += len(response.read())
    print(f"home page: {total / 1000:.1f} KB compressed, in {len(addresses)} files")


def time_taps(page: Page, selectors: Iterable[str]) -> list[float]:
    """Aims beforehand, so that the driver's own scripts do not compete with the page."""
    page.evaluate(RECORDER, THRESHOLD_MS)
    boxes = [page.locator(selector).bounding_box() for selector in selectors]
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    for box in filter(None, boxes):
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        page.wait_for_timeout(FINGER_DOWN_MS)
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(FINGER_UP_MS)
    page.wait_for_timeout(1000)  # The last entry is reported some frames after its tap.
    durations: list[float] = page.evaluate("durations")
    return durations + [THRESHOLD_MS] * (len(boxes) - len(durations))


def time_a_game(browser: Browser, url: str) -> list[float]:
    page = open_phone(browser)
    page.goto(url)
    page.get_by_role("button", name="Start", exact=True).tap()
    page.wait_for_selector("[data-card]")
    page.wait_for_function("() => !document.getAnimations().length")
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
    times = time_taps(page, selectors)
    page.wait_for_selector("[data-outcome=won]")
    page.close()
    return times


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[math.ceil(len(times) * share) - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="how many times to win today's deal")
    games = parser.parse_args().games
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(PYRAMID_DATA_DIR=folder, DATABASE_URL="", REDIS_URL="") as site,
        chromium() as browser,
    ):
        weigh(browser, site.url)
        ours = [time for _ in range(games) for time in time_a_game(browser, site.url)]
        bare = open_phone(browser)
        bare.set_content(BASELINE)
        baseline = time_taps(bare, ["button"] * 100)
    print(f"tap to screen, over {len(ours)} taps:")
    for label, share in (("median", 0.5), ("p99", 0.99)):
        time, floor = percentile(ours, share), percentile(baseline, share)
        print(f"  {label}: {time:.0f} ms, {time / floor:.1f} times a bare button's {floor:.0f} ms")


if __name__ == "__main__":
    main()
