"""The machine's own Chromium under Playwright."""

import json
import os
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import sync_playwright

from tests.harness import fingers
from tests.harness.paint import while_opaque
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


def assert_accessible(page, rules=WCAG_AA):
    """`rules` are axe's names for rules, or for groups of them."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # Only the violations come back, since the passes are far longer.
    options = json.dumps({"runOnly": rules, "resultTypes": ["violations"]})
    results = AxeResults(
        page.evaluate(while_opaque(f"axe.run({options}).then(({{ violations }}) => ({{ violations }}))"))
    )
    assert results.violations_count == 0, f"{page.url}: {results.generate_report()}"
