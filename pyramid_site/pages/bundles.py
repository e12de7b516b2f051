"""Joins each page's scripts, and its styles, into few files, since every request costs the server its CPU.

The bundlers that do this need Node, which a site should not. So it knows only the forms that static/ uses:
`import { a, b } from`, a bare `import`, `export` before a declaration, and `@import`.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

SCRIPTS = ("js/pages/*.js", "js/game.js", "js/site.js", "js/claims.js")

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
_TYPES = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
_STYLES = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
_PICTURE = re.compile(r'url\("([^":]+\.svg)"\)')
# Bundles share their modules through this, so that each still runs once in a page.
_MODULES = 'const $ = (globalThis[Symbol.for("pyramid-race")] ??= {});'


def bundle(folder: Path) -> None:
    """Replaces the entry points among these collected files with their bundles."""
    entries = {path for pattern in SCRIPTS for path in folder.glob(pattern)}
    bundles = {path: _script(path, folder, entries) for path in entries}
    bundles |= {path: _styles(path) for path in folder.glob("css/*.css") if _STYLES.search(_read(path))}
    for path, text in bundles.items():
        path.write_text(text, encoding="utf-8")


def _script(entry: Path, folder: Path, entries: set[Path]) -> str:
    """Another entry point stays an import, and what it brings is left out."""
    shared = [path for path in _imports(entry) if path in entries]
    seen = {module for path in shared for module in _in_order(path, set())}
    lines = [f'import "./{os.path.relpath(path, entry.parent)}";' for path in shared]
    return "\n".join([*lines, _MODULES, *(_module(path, folder) for path in _in_order(entry, seen))])


def _in_order(path: Path, seen: set[Path]) -> Iterator[Path]:
    if path not in seen:
        seen.add(path)
        for needed in _imports(path):
            yield from _in_order(needed, seen)
        yield path


def _imports(path: Path) -> list[Path]:
    return [_beside(path, name) for _, name in _IMPORT.findall(_read(path))]


def _module(path: Path, folder: Path) -> str:
    def slot(module: Path) -> str:
        return f'$["{module.relative_to(folder).as_posix()}"]'

    text = _TYPES.sub("", _read(path))
    text = _IMPORT.sub(
        lambda found: f"const {found[1]} = {slot(_beside(path, found[2]))};" if found[1] else "", text
    )
    exports = ", ".join(_EXPORT.findall(text))
    return f"{slot(path)} ??= (() => {{\n{_EXPORT.sub('', text)}return {{ {exports} }};\n}})();"


def _styles(path: Path) -> str:
    def inline(found: re.Match[str]) -> str:
        picture = quote(_read(_beside(path, found[1])), safe=" /=:,'()")
        return f'url("data:image/svg+xml,{picture}")'

    return _STYLES.sub(lambda found: _styles(_beside(path, found[1])), _PICTURE.sub(inline, _read(path)))


def _beside(path: Path, name: str) -> Path:
    return Path(os.path.normpath(path.parent / name))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
