"""The HTML that puts the board on another site."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.links import absolute_url
from game.models import Club
from game.views.deal_numbers import DEAL_RANGE, read_deal_number
from game.views.links import read_link

BOARD_PATH = "/embed/pyramid-solitaire"
TITLE = "Pyramid Solitaire"
HEIGHT = 620
WIDEST = 900
SMALLEST = 280  # of either side, for a board that can be played


@dataclass(frozen=True)
class Snippet:
    """The framed board's options. An empty one is left at its default."""

    deal: str = ""
    theme: str = ""
    standings: bool = False
    day: dt.date | None = None
    passes: int = 3
    club: str = ""

    @property
    def path(self) -> str:
        game = {"deal": self.deal, "day": self.day, "passes": int(self.passes == 1)}
        options = game | {"theme": self.theme, "standings": int(self.standings), "club": self.club}
        query = urlencode({name: value for name, value in options.items() if value})
        return f"{BOARD_PATH}?{query}" if query else BOARD_PATH

    def html(self, request: HttpRequest, width: int | str = "100%", height: int = HEIGHT) -> str:
        return format_html(
            '<iframe src="{}" title="{}" width="{}" height="{}" loading="lazy"'
            ' allow="fullscreen; clipboard-write" style="border:0;max-width:{}px"></iframe>\n'
            '<p><a href="{}">{}</a> by {}</p>',
            absolute_url(request, self.path),
            TITLE,
            width,
            height,
            WIDEST,
            absolute_url(request, "/"),
            TITLE,
            settings.SITE_NAME,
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
    club = forms.ChoiceField(required=False)

    def __init__(self, data: Mapping[str, Any], clubs: Iterable[Club] = ()) -> None:
        """`clubs` are those that the visitor owns."""
        super().__init__(data)
        self.clubs = [(club.embed_key, club.name) for club in clubs]
        self.fields["club"].choices = [("", "None"), *self.clubs]  # type: ignore[attr-defined]

    def clean_number(self) -> str:
        if self.cleaned_data.get("deal") != "number" or not self.cleaned_data["number"]:
            return ""
        if not (number := _deal_number(self.cleaned_data["number"])):
            raise ValidationError(DEAL_RANGE)
        return number

    @property
    def is_complete(self) -> bool:
        chosen = self.cleaned_data
        return chosen.get("deal") != "number" or bool(chosen.get("number") or chosen.get("club"))

    def snippet(self) -> Snippet:
        """From the choices that are valid."""
        self.full_clean()
        chosen = self.cleaned_data
        if club := chosen.get("club"):
            return Snippet("daily", chosen.get("theme", ""), club=club)
        deal = "daily" if chosen.get("deal") == "daily" else chosen.get("number", "")
        return Snippet(deal, chosen.get("theme", ""), chosen["standings"])


def snippet_for(address: str) -> Snippet | None:
    """What a link to this page turns into on a site that speaks oEmbed."""
    parts = urlsplit(address)
    path, query = parts.path.rstrip("/"), dict(parse_qsl(parts.query))
    if path == "/embed":
        return SnippetForm(query).snippet()
    if path not in ("", "/deal", BOARD_PATH) and not path.startswith("/deal/"):
        return None
    look = Snippet(passes=1 if query.get("passes") == "1" else 3)
    if path == BOARD_PATH:
        theme = query["theme"] if query.get("theme") in ("light", "dark") else ""
        look = replace(look, theme=theme, standings=query.get("standings") == "1", club=query.get("club", ""))
    linked = read_link(f"{parts.path}?{parts.query}")
    if linked and linked.deal is not None:
        return replace(look, deal=str(linked.deal)) if linked.opening is None else None
    if linked or not path:
        return replace(look, deal="daily", day=linked.day if linked else None, passes=3)
    return None if path.startswith("/deal/") else look


def _deal_number(text: str) -> str:
    try:
        return str(read_deal_number(text))
    except ValueError:
        return ""
