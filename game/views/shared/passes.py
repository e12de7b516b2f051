"""Reads the `passes` option of a URL or a form."""

from typing import TYPE_CHECKING

from django import forms
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _

from game.engine.rules import PASS_CHOICES

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_COMPLAINT = _("A game has three passes or one.")


def passes_field(complaint: "StrOrPromise" = _COMPLAINT) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        choices=[(passes, passes) for passes in PASS_CHOICES],
        coerce=int,
        required=False,
        empty_value=None,
        error_messages={"invalid_choice": complaint},
    )


def passes_of(request: HttpRequest) -> int | None:
    """Returns the number of passes that the URL asks for, or None if it does not say."""
    if "passes" not in request.GET:
        return None
    try:
        passes: int | None = passes_field().clean(request.GET.get("passes"))
    except ValidationError as error:
        raise Http404(error.messages[0]) from None
    return passes
