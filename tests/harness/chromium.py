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
# A colour that is still changing would be judged as it is now. The passes stay behind, since they are long.
RUN_AXE = """async (options) => {
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
    return (await axe.run(options)).violations;
}"""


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


def violations_on(page, rules=WCAG_AA):
    """Axe's reports on the page. `rules` are its names for rules, or for groups of them."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    options = json.dumps({"runOnly": rules, "resultTypes": ["violations"]})
    violations = page.evaluate(while_opaque(f"({RUN_AXE})({options})"))
    results = AxeResults({"violations": violations})
    return [results.generate_report(violation["id"]) for violation in violations]


def violations_in_both_themes(page):
    """The dark theme changes only colours, so only their contrast is checked twice."""
    page.emulate_media(color_scheme="dark")
    in_the_dark = violations_on(page, ["color-contrast", "link-in-text-block"])
    page.emulate_media(color_scheme="light")
    return violations_on(page) + in_the_dark


def assert_accessible(page):
    violations = violations_on(page)
    assert not violations, "\n".join([page.url, *violations])
