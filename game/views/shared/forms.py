"""What the forms that call a service have in common."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from django import forms

from game.refusal import Refusal
from game.views.shared.refusals import status_of


class _Presence(forms.CheckboxInput):
    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> bool:
        return name in data


class Pressed(forms.BooleanField):
    """Says whether a button or a checkbox was sent. A button's value is empty, which Django reads as no."""

    widget = _Presence

    def __init__(self) -> None:
        super().__init__(required=False)


class RefusableForm(forms.Form):
    """A form that shows a service's refusal as one of its errors. `status` is for the page that shows it."""

    status = HTTPStatus.OK

    def refuse(self, refusal: Refusal, otherwise: HTTPStatus = HTTPStatus.OK) -> None:
        """`otherwise` is the status of a refusal that has none of its own."""
        if refusal.code == "bad_name" and "nickname" in self.fields:
            self.add_error("nickname", str(refusal))
        else:
            self.add_error(None, str(refusal))
            self.status = status_of(refusal, otherwise)

    @property
    def problem(self) -> str:
        """Returns the errors as one text, for a form that is too small to show each beside its field."""
        return " ".join(str(error) for of_field in self.errors.values() for error in of_field)
