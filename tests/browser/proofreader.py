"""Looks for English on pages that should be in a language with no Latin letters."""

import re
from pathlib import Path

# These are the same in every language: names of languages, keys and products, addresses, zones and codes.
NOT_WORDS = re.compile(
    r"^[A-Z]\w+/.*|English|Español|Português|Français|Deutsch|Chrome|Edge|Firefox|Safari|Linux|Google|"
    r"\S*[/@]\S*|\w*\d\w*|\b[A-Z]{6}\b|Pyramid Race|Enter|UTC|CSV|JSON|oEmbed"
)
LATIN = re.compile("[A-Za-z]{2}")


class Proofreader:
    """Gathers each text with Latin letters that a page has shown or spoken."""

    def __init__(self):
        self.found = set()

    def follow(self, page):
        """Call it before the page loads."""
        page.add_init_script(path=Path(__file__).with_name("words.js"))

    def look(self, page, name):
        self.read(name, *page.evaluate("takeWords()"))

    def read(self, name, *texts):
        self.found |= {f"{name}: {text}" for text in texts if LATIN.search(NOT_WORDS.sub("", text))}
