"""The `pyramid-race` command: Django's management commands, plus `serve` and `solve`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings"))
    except ImproperlyConfigured as error:
        sys.exit(f"pyramid-race: {error}")
    execute_from_command_line()
