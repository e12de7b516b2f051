"""Tells whether a page has asked to keep the screen on. Headless Chromium has no screen to keep."""

from tests.harness.processes import wait_until

_COUNT_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def watch(page):
    page.add_init_script(f"if (navigator.wakeLock) {{{_COUNT_LOCKS}}}")


def expect_held(page):
    wait_until(lambda: page.evaluate("window.locks") == 1)
