"""Serves static files ahead of Django, compressed, from a folder that is filled on first need."""

import re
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

# Only a folder that holds this file is ever served or deleted. The operator may keep their own beside it.
MARKER = ".made-by-pyramid-race"
# While workers are being replaced, pages of both the old release and the new one are in use.
VERSIONS_KEPT = 2
_VERSION = re.compile(r"/static/([0-9a-f]{10})/")


def with_static_files(application: Any) -> Any:
    return ASGIStaticFilesHandler(application) if settings.DEBUG else StaticFiles(application)


class StaticFiles:
    """Serves each version's folder.

    It is looked up on request, since a newer worker may have just made it.
    """

    def __init__(self, application: Any) -> None:
        self._application = application
        self._versions: dict[str, Any] = {}
        current = Path(settings.STATIC_ROOT)
        self._root = current.parent
        if not (current / MARKER).exists():
            _collect(current)
        (current / MARKER).touch()
        markers = sorted(self._root.glob(f"*/{MARKER}"), key=lambda marker: marker.stat().st_mtime)
        for outdated in markers[:-VERSIONS_KEPT]:
            shutil.rmtree(outdated.parent, ignore_errors=True)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        found = _VERSION.match(scope["path"])
        await (self._server_for(found[1]) if found else self._application)(scope, receive, send)

    def _server_for(self, version: str) -> Any:
        if not (self._root / version / MARKER).exists():
            return self._application
        if version not in self._versions:
            self._versions[version] = ServeStaticASGI(
                self._application, self._root / version, f"static/{version}", immutable_file_test="."
            )
        return self._versions[version]


def _collect(folder: Path) -> None:
    """Collects the static files. The folder appears whole or not at all, however many processes start."""
    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "static")
        command = collectstatic.Command()
        command.storage = CompressedStaticFilesStorage(draft)
        call_command(command, interactive=False, verbosity=0)
        (draft / MARKER).touch()
        with suppress(OSError):  # Another process got there first.
            draft.rename(folder)
