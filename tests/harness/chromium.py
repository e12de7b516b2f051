"""The machine's own Chromium under Playwright."""

import os
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.harness.processes import find_program

QUIET = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
)
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@contextmanager
def chromium(*flags):
    program = os.environ.get("CHROMIUM") or find_program(
        "chromium", "chromium-browser", "google-chrome", package="chromium, or set CHROMIUM to its path"
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*QUIET.split(), *flags])
        yield browser
        browser.close()


def assert_accessible(page):
    results = Axe().run(page, options={"runOnly": WCAG_AA, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
