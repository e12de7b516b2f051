"""The `pyramid-race` command: this product's commands, and Django's."""

import os
import sys
from importlib import import_module, metadata

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

HELP = """\
Pyramid Race: Pyramid Solitaire as a live daily race.

Usage: pyramid-race COMMAND [OPTIONS]

  serve            Serve the site. With --lan, to the other devices on this network.
  createsuperuser  Make a staff account, for /admin/.
  backup           Copy the SQLite database to a file, or into a folder of dated backups.
  restore          Put a backup into the database.
  solve            Say whether deals can be won, and how.
  check --deploy   Say what a public site still lacks.

`pyramid-race COMMAND --help` gives a command's options, and `--version` this package's version.
Settings come from the environment. `pyramid-race help --commands` lists Django's commands too."""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        return print(HELP)
    if arguments == ["version"] or "--version" in arguments:
        return print(metadata.version("pyramid-race"))
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings"))
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"pyramid-race: {error}")
    return None
