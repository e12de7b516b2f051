"""The translations as their .po files hold them, and a pseudo-language that is made from their English."""

import html
import json
import re
from functools import cache

from babel.messages import Catalog, mofile, pofile

from tests.harness.processes import ROOT

DOMAINS = ["django", "djangojs"]
# It poses as Greek, so that dates and Django's own messages have no Latin letters either.
PSEUDO = "el"
MARKUP = re.compile(r"(%\(\w+\)s|%%|<[^>]*>)")
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúʋŵχýžÁßÇÐÉϜĜĤÍĴĶĻΜÑÓÞǪŔŠŢÚѴŴΧÝŽ",
)


def path_of(language, domain, root=ROOT):
    return root / f"pyramid_site/locale/{language}/LC_MESSAGES/{domain}.po"


@cache
def read(language, domain, root=ROOT):
    with path_of(language, domain, root).open("rb") as file:
        return pofile.read_po(file)


def messages(language, domain, root=ROOT):
    return [message for message in read(language, domain, root) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def accented(english):
    """Leaves no plain Latin letter, outside the markup."""
    pieces = MARKUP.split(html.unescape(english))
    pieces[::2] = [piece.translate(_ACCENTED) for piece in pieces[::2]]
    return "".join(pieces)


def _pseudo(message):
    return tuple(map(accented, message.id)) if message.pluralizable else accented(message.id)


def write_pseudo_language(folder):
    """Writes the folders `locale` and `static`, which `tests.harness.pseudo_settings` adds to the site's."""
    pages = Catalog(PSEUDO)
    for message in messages("de", "django"):
        pages.add(message.id, _pseudo(message), context=message.context)
    (locale := folder / f"locale/{PSEUDO}/LC_MESSAGES").mkdir(parents=True)
    with (locale / "django.mo").open("wb") as file:
        mofile.write_mo(file, pages)

    words = {
        "\x04".join(filter(None, [message.context, forms(message.id)[0]])): _pseudo(message)
        for message in messages("de", "djangojs")
    }
    (static := folder / "static/messages").mkdir(parents=True)
    german = (ROOT / "static/messages/de.js").read_text()
    (static / f"{PSEUDO}.js").write_text(f"{german}\ncatalogue.messages = {json.dumps(words)};")
