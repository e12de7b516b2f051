import gettext
import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest
from django.conf import settings

from pyramid_site.management.commands.updatemessages import script_for
from tests.harness.catalogues import DOMAINS, MARKUP, forms, messages, path_of, read
from tests.harness.processes import ROOT, find_program

LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]
each_catalogue = pytest.mark.parametrize(("language", "domain"), list(product(LANGUAGES, DOMAINS)))
COUNTS = {"%(count)s", "%(number)s"}
SCRIPT_CALL = re.compile(r'\b(?:n?gettext\(|pgettext\(\s*"[^"]*",)\s*("[^"]*"|\S)')


def keys(language, domain, root=ROOT):
    return {(message.context, message.id) for message in messages(language, domain, root)}


def faults_in(message, plural_forms):
    """A plural form may leave its number out, as Arabic does for one and two."""
    translations = forms(message.string)
    if message.fuzzy or not all(translations):
        yield "is not translated"
    if message.pluralizable and len(translations) != plural_forms:
        yield f"needs {plural_forms} forms"
    english = forms(message.id)[-1]
    wanted = Counter(MARKUP.findall(english))
    for text in filter(None, translations):
        found = Counter(MARKUP.findall(text))
        if found - wanted or set(wanted - found) - (COUNTS if message.pluralizable else set()):
            yield f"has other placeholders or tags in {text!r}"
        # A template does not escape its messages, and many stand in attributes.
        if set(MARKUP.sub("", text)) & set('%"<>') - set(MARKUP.sub("", english)):
            yield f"has a stray %, quote or bracket in {text!r}"
    if message.pluralizable and not any(Counter(MARKUP.findall(text)) == wanted for text in translations):
        yield "never shows its number"


@each_catalogue
def test_every_message_is_translated_with_its_placeholders(language, domain):
    plural_forms = read(language, domain).num_plurals
    faults = [
        f"{message.id!r} {fault}"
        for message in messages(language, domain)
        for fault in faults_in(message, plural_forms)
    ]
    assert not faults, "\n".join(faults)


@each_catalogue
def test_the_compiled_catalogue_is_current(language, domain):
    with path_of(language, domain).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    written = [text for message in messages(language, domain) for text in forms(message.string)]
    assert sorted(text for key, text in compiled.items() if key) == sorted(written), "Run: make messages"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_scripts_catalogue_is_current(language):
    assert (ROOT / f"static/messages/{language}.js").read_text() == script_for(language), "Run: make messages"


@pytest.mark.slow
def test_the_catalogues_hold_the_messages_of_the_source_and_no_others(tmp_path):
    find_program("xgettext", package="gettext")
    for name in ("accounts", "game", "pyramid_site", "static", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "manage.py", tmp_path)
    command = [sys.executable, "manage.py", "updatemessages", "--settings=pyramid_site.settings"]
    subprocess.run(command, cwd=tmp_path, check=True)
    for language, domain in product(LANGUAGES, DOMAINS):
        assert keys(language, domain) == keys(language, domain, tmp_path), "Run: make messages"


def test_xgettext_has_found_every_message_in_the_scripts():
    """It loses its way in some template literals, and says nothing."""
    known = {f'"{forms(message.id)[0]}"' for message in messages("de", "djangojs")}
    scripts = [path for path in ROOT.glob("static/js/**/*.js") if path.name != "language.js"]
    called = {(text, path.name) for path in scripts for text in SCRIPT_CALL.findall(path.read_text())}
    assert called and {(text, name) for text, name in called if text not in known} == set()
