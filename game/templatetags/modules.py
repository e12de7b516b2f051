"""Loads an ES module without making the browser discover its imports one round trip at a time."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

register = template.Library()

_IMPORT = re.compile(r'^(?:import .*|\}) from "(\.[^"]+)";$', re.MULTILINE)


@cache
def imports_of(name: str) -> frozenset[str]:
    """Every static file that this module needs, directly or not."""
    needed: set[str] = set()
    unread = [name]
    while unread:
        importer = unread.pop()
        source = Path(str(finders.find(importer))).read_text(encoding="utf-8")
        paths = (posixpath.join(posixpath.dirname(importer), path) for path in _IMPORT.findall(source))
        new = set(map(posixpath.normpath, paths)) - needed - {name}
        needed |= new
        unread += new
    return frozenset(needed)


@register.simple_tag
def module(name: str) -> str:
    needed = ([static(path)] for path in sorted(imports_of(name)))
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', needed)
    return format_html('{}<script type="module" src="{}"></script>', preloads, static(name))
