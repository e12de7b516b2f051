"""The URL table, for the tests and benchmarks that must cover a new route without being told of it."""

import re
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from channels.layers import InMemoryChannelLayer
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from game.realtime.routing import Application
from game.realtime.runtime import Runtime


class Route(NamedTuple):
    template: str  # such as "/replay/%(attempt_id)s/"
    parameters: list[str]
    converters: dict[str, object]
    view: Callable

    def __str__(self):
        return self.template % {name: f"<{name}>" for name in self.parameters}

    @property
    def is_for_staff(self):
        return self.template.startswith("/admin/")

    def paths(self, values):
        """A path for each choice among the values that are listed under its parameters' names."""
        choices = product(*(values.get(name, [1]) for name in self.parameters))
        return [self.template % dict(zip(self.parameters, choice, strict=True)) for choice in choices]


def _walk(patterns, prefix="/"):
    for each in patterns:
        expression = prefix + each.pattern.regex.pattern.removeprefix("^")
        if isinstance(each, URLResolver):
            yield from _walk(each.url_patterns, expression)
        else:
            # `normalize` would make a parameter of each group that has no name, and fail on a choice in one.
            template, parameters = normalize(re.sub(r"\((?!\?)[^()]*\)", "(x)", expression))[0]
            yield Route(template, parameters, each.pattern.converters, each.callback)


def page_routes():
    return list(_walk(get_resolver().url_patterns))


def socket_routes():
    router = Application(Runtime(InMemoryChannelLayer()), None)._router.application_mapping["websocket"]
    return [route for route in _walk(router.routes) if route.template.startswith("/ws/")]
