"""Looks for text that is cut, overlaps or leaves the screen."""

from pathlib import Path

from tests.harness.paint import while_opaque

SCRIPT = Path(__file__).with_name("flaws.js").read_text()
# Width, height and the browser's default font size.
NARROWEST = (320, 568, 16)
SCREENS = [
    (568, 280, 16),
    (740, 320, 16),
    (1280, 720, 32),
    (360, 640, 24),
    (360, 640, 32),
    (1000, 700, 16),
    NARROWEST,
]
# The largest text on a phone, a desktop, and the narrowest.
SCREENS_FOR_READING = SCREENS[-3:]
OFF_SCREEN = """[...document.querySelectorAll(".table :is([data-card], [data-pile])")]
  .map((control) => control.getBoundingClientRect())
  .filter((box) => box.top < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1).length"""


def flaws_by(page, check):
    return page.evaluate(while_opaque(f"(() => {{ {SCRIPT}; return {check}(); }})()"))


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
            found = flaws_by(page, "flaws")
            if (width, height, font) == NARROWEST:
                found += flaws_by(page, "flawsWithLongerWords")
            if is_playing and page.evaluate(OFF_SCREEN):
                found.append("A card is off the screen")
            self.flaws += [f"{name or page.url} at {width}x{height}, {font} px: {flaw}" for flaw in found]
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        browser.detach()
