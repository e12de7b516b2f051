"""Serves static files ahead of Django, compressed, from a folder that is filled on first need."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedStaticFilesStorage

from pyramid_site.pages.bundles import bundle

VERSIONS_KEPT = 3


def with_static_files(application: Any) -> Any:
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)
    current = Path(settings.STATIC_ROOT)
    if not current.is_dir():
        _collect(current)
    # Pages that were opened before an upgrade still ask for the earlier versions.
    current.touch()
    versions = sorted(current.parent.iterdir(), key=lambda folder: folder.stat().st_mtime)
    for outdated in versions[:-VERSIONS_KEPT]:
        shutil.rmtree(outdated, ignore_errors=True)
    return ServeStaticASGI(application, current.parent, "static", immutable_file_test=".")


class _Storage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, *args: Any, **options: Any) -> Any:
        bundle(Path(self.location))
        return super().post_process(*args, **options)


def _collect(folder: Path) -> None:
    """The folder appears whole or not at all, however many processes start at once."""
    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        draft = Path(scratch, "static")
        command = collectstatic.Command()
        command.storage = _Storage(draft)
        call_command(command, interactive=False, verbosity=0)
        with suppress(OSError):  # Another process got there first.
            draft.rename(folder)
