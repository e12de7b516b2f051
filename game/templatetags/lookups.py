from collections.abc import Mapping
from typing import Any

from django import template

register = template.Library()


@register.filter
def item(mapping: Mapping[Any, Any], key: Any) -> Any:
    """Looks up a key that is itself a variable, which a template's dot cannot do."""
    return mapping.get(key, "")
