"""The forms of clubs' pages."""

import datetime as dt

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from game.models import Club
from game.services.daily import dailies
from game.views.shared.forms import RefusableForm

LAST_ID = 2**63 - 1


class _Text(forms.CharField):
    """Takes any text, since the service that is given it has the better message for what is wrong."""

    def __init__(self) -> None:
        super().__init__(required=False)
        self.validators.clear()


class NewClubForm(RefusableForm):
    name = _Text()


class JoinForm(RefusableForm):
    nickname = _Text()


class CodeForm(RefusableForm):
    code = _Text()
    # The question about a return code carries the new guest's secret, so a second yes finds that guest.
    secret = _Text()


class ManageForm(RefusableForm):
    """Any form of the owner's page. `do` is the button that was pressed."""

    do = _Text()
    name = _Text()
    member = forms.IntegerField(required=False, min_value=1, max_value=LAST_ID)


def _date_field() -> forms.DateField:
    complaint = _("Write each date with its year first, such as 2026-12-25.")
    return forms.DateField(required=False, input_formats=["%Y-%m-%d"], error_messages={"invalid": complaint})


class DatesForm(forms.Form):
    def __init__(self, query: QueryDict) -> None:
        super().__init__(query)
        # `from` is one of Python's keywords, so it cannot be declared as an attribute.
        self.fields |= {"from": _date_field(), "to": _date_field()}

    def within(self, club: Club, usual_days: int | None) -> tuple[dt.date, dt.date]:
        """Returns the first and last dates, kept within the club's life."""
        first, last, today = self.cleaned_data["from"], self.cleaned_data["to"], dailies.today()
        if first and last and first > last:
            first, last = last, first
        born = min(club.created_on, today)
        last = max(born, min(last or today, today))
        first = first or (last - dt.timedelta(days=usual_days - 1) if usual_days else born)
        return min(max(first, born), last), last
