"""Serves another checkout or commit of the site, so that a benchmark can compare this one with it."""

import json
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.db import connection

from tests.harness.processes import ROOT
from tests.harness.site import Site


def add_option(parser: ArgumentParser) -> None:
    parser.add_argument("--baseline", default="HEAD", help="the commit or the folder to compare with")


@contextmanager
def checkout(baseline: str) -> Iterator[Path]:
    """Yields a folder that holds the baseline's code."""
    if Path(baseline, "manage.py").exists():
        yield Path(baseline).resolve()
        return
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", baseline], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        yield Path(folder)


def site_in(folder: Path, *arguments: str, **options: Any) -> Any:
    """Returns a `Site` that runs the code in that folder, and migrates whatever database it is given."""
    site = Site(*arguments, PYTHONPATH=str(folder), **options)
    site.folder = folder
    return site


@dataclass(frozen=True)
class Baseline:
    """Another checkout, with a database of its own beside this process's."""

    folder: Path
    database_url: str

    @classmethod
    @contextmanager
    def open(cls, baseline: str) -> Iterator["Baseline"]:
        with checkout(baseline) as folder:
            yield cls(folder, _new_database())

    def site(self, **environment: str) -> Any:
        return site_in(self.folder, DATABASE_URL=self.database_url, **environment)

    def copy_rows(self, sessions: Mapping[str, int]) -> None:
        """Gives its database this one's rows, and signs each cookie in as the player with that id."""
        environment = {
            "DJANGO_SETTINGS_MODULE": "pyramid_site.settings",
            "DATABASE_URL": self.database_url,
            "PYTHONPATH": str(self.folder),
        }
        subprocess.run(
            [sys.executable, "-P", Path(__file__).with_name("baseline_rows.py")],
            input=json.dumps({"source": str(connection.settings_dict["NAME"]), "sessions": sessions}),
            text=True,
            cwd=self.folder,
            env=os.environ | environment,
            check=True,
        )


def _new_database() -> str:
    """Returns the URL of an empty database, which is thrown away with this process's own."""
    name, own = f"baseline_{uuid4().hex}", connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{Path(own['NAME']).with_name(name)}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
    return f"postgres://{own['USER']}@{own['HOST']}:{own['PORT']}/{name}"
