"""Looks for text that is cut, overlaps or leaves the screen."""

from pathlib import Path

from tests.harness.paint import while_opaque

FLAWS = while_opaque(f"(() => {{ {Path(__file__).with_name('flaws.js').read_text()}; return flaws(); }})()")
# Width, height and the browser's default font size.
SCREENS = [
    (320, 568, 16),
    (568, 280, 16),
    (740, 320, 16),
    (360, 640, 24),
    (360, 640, 32),
    (1000, 700, 16),
    (1280, 720, 32),
]
# The narrowest, the largest text on a phone, and a desktop.
SCREENS_FOR_READING = [SCREENS[0], SCREENS[4], SCREENS[5]]
OFF_SCREEN = """[...document.querySelectorAll(".table :is([data-card], [data-pile])")]
  .map((control) => control.getBoundingClientRect())
  .filter((box) => box.top < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1).length"""


class Inspector:
    """Looks at a page on each screen in turn, and gathers what is wrong."""

    def __init__(self):
        self.flaws = []

    def look(self, page, name=None, *, is_playing=False, screens=SCREENS):
        browser = page.context.new_cdp_session(page)
        for width, height, font in screens:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
            found = page.evaluate(FLAWS) + ["A card is off the screen"] * bool(
                is_playing and page.evaluate(OFF_SCREEN)
            )
            self.flaws += [f"{name or page.url} at {width}x{height}, {font} px: {flaw}" for flaw in found]
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        browser.detach()
