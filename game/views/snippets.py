"""The HTML that puts the board on another site."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.links import absolute_url
from game.views.deal_numbers import DEAL_RANGE, read_deal_number

BOARD_PATH = "/embed/pyramid-solitaire"
TITLE = "Pyramid Solitaire"
HEIGHT = 620
WIDEST = 900


@dataclass(frozen=True)
class Snippet:
    """The framed board's options. An empty one is left at its default."""

    deal: str = ""
    theme: str = ""
    standings: bool = False

    @property
    def path(self) -> str:
        options = {"deal": self.deal, "theme": self.theme, "standings": int(self.standings)}
        query = urlencode({name: value for name, value in options.items() if value})
        return f"{BOARD_PATH}?{query}" if query else BOARD_PATH

    def html(self, request: HttpRequest, width: int | str = "100%", height: int = HEIGHT) -> str:
        return format_html(
            '<iframe src="{}" title="{}" width="{}" height="{}" loading="lazy" allow="fullscreen"'
            ' style="border:0;max-width:{}px"></iframe>\n'
            '<p><a href="{}">{}</a> by Pyramid Race</p>',
            absolute_url(request, self.path),
            TITLE,
            width,
            height,
            WIDEST,
            absolute_url(request, "/"),
            TITLE,
        )


class SnippetForm(forms.Form):
    """The builder's choices."""

    deal = forms.ChoiceField(
        choices=[
            ("", "A random winnable deal"),
            ("daily", "Today's daily deal"),
            ("number", "One deal, by number"),
        ],
        required=False,
    )
    number = forms.CharField(required=False, widget=forms.TextInput({"inputmode": "numeric"}))
    theme = forms.ChoiceField(
        choices=[("", "The visitor's own"), ("light", "Light"), ("dark", "Dark")], required=False
    )
    standings = forms.BooleanField(required=False)

    def clean_number(self) -> str:
        if self.cleaned_data.get("deal") != "number":
            return ""
        if not (number := _deal_number(self.cleaned_data["number"])):
            raise ValidationError(DEAL_RANGE)
        return number

    def snippet(self) -> Snippet:
        """From the choices that are valid."""
        self.full_clean()
        chosen = self.cleaned_data
        deal = "daily" if chosen.get("deal") == "daily" else chosen.get("number", "")
        return Snippet(deal, chosen.get("theme", ""), chosen["standings"])


def snippet_for(path: str, query: Mapping[str, object]) -> Snippet | None:
    """What a link to this page turns into on a site that speaks oEmbed."""
    path = path.rstrip("/")
    if path in ("", "/deal", "/embed"):
        return Snippet(deal="" if path else "daily")
    if path == BOARD_PATH:
        deal, theme = str(query.get("deal")), str(query.get("theme"))
        return Snippet(
            deal if deal == "daily" else _deal_number(deal),
            theme if theme in ("light", "dark") else "",
            query.get("standings") == "1",
        )
    number = _deal_number(path) if path.startswith("/deal/") else ""
    return Snippet(deal=number) if number else None


def _deal_number(text: str) -> str:
    try:
        return str(read_deal_number(text))
    except ValueError:
        return ""
