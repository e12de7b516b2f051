"""The machine's own Chromium under Playwright."""

import json
import os
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.harness import fingers
from tests.harness.processes import find_program

QUIET = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
)
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def launch_options(*preferred):
    program = os.environ.get("CHROMIUM") or find_program(
        *preferred,
        "chromium",
        "chromium-browser",
        "google-chrome",
        package="chromium, or set CHROMIUM to its path",
    )
    return {"executable_path": program, "args": [*QUIET.split(), fingers.FLAG]}


@contextmanager
def chromium():
    # The same engine without the browser's own windows, which cost more than most tests' pages do.
    options = launch_options("chromium-headless-shell")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**options)
        yield browser
        browser.close()


def profile_with(browser, folder, preferences, **options):
    """A second Chromium, as if its user had changed these entries on its settings pages."""
    (folder / "Default").mkdir()
    (folder / "Default" / "Preferences").write_text(json.dumps(preferences))
    return browser.browser_type.launch_persistent_context(folder, **launch_options(), **options)


def assert_accessible(page):
    results = Axe().run(page, options={"runOnly": WCAG_AA, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
