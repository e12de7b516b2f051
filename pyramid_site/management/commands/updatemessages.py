import json
from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JSONCatalog

# Everything else in the checkout holds no message of ours, or a built copy of one.
_IGNORED = ["tests", "benchmarks", "docs", "dist", "static/built", "static/messages", "node_modules"]


class Command(BaseCommand):
    help = "For developers: adds new messages to each language's catalogues, and compiles them."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        if not (settings.ASSETS / "manage.py").exists():
            raise CommandError("This changes the source, so run it in a checkout, as: make messages")
        languages = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        locales = [translation.to_locale(code) for code in languages]
        tidy = {"no_obsolete": True, "no_wrap": True, "add_location": "file"}
        with chdir(settings.ASSETS):
            for domain in ("django", "djangojs"):
                call_command(
                    "makemessages", domain=domain, locale=locales, ignore=_IGNORED, verbosity=0, **tidy
                )
        with chdir(settings.LOCALE_PATHS[0].parent):
            call_command("compilemessages", verbosity=0)
        for code in languages:
            Path(settings.ASSETS, f"static/messages/{code}.js").write_text(script_for(code), "utf-8")


def script_for(language: str) -> str:
    """Returns the catalogue that static/js/language.js reads. As a static file, it is cached for good."""
    with translation.override(language):
        found = json.loads(JSONCatalog(packages=["pyramid_site"]).get(HttpRequest()).content)
    messages = json.dumps(found["catalog"], ensure_ascii=False, indent=0, sort_keys=True)
    # The rule for plurals is an expression in C, which JavaScript reads the same way.
    return f"globalThis.catalogue = {{ formOf: (n) => {found['plural']}, messages: {messages} }};\n"
