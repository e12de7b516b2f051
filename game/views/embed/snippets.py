"""The HTML that puts the board on another site."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.forms.utils import flatatt
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _

from accounts.links import absolute_url
from game import formats, languages
from game.engine import LAST_DEAL
from game.models import Club
from game.refusal import Refusal
from game.services.daily import dailies
from game.views.embed import colours
from game.views.shared.deal_numbers import DEAL_RANGE, read_deal_number
from game.views.shared.game_links import read_link
from game.views.shared.passes import passes_field

BOARD_PATH = "/embed/pyramid-solitaire"
TITLE = _("Pyramid Solitaire")
HEIGHT = 620
STANDINGS_HEIGHT = 380
LONGEST_SHARE = 300
WIDEST = 900
SMALLEST = 280  # of either side, for a board that can be played


@dataclass(frozen=True)
class Snippet:
    """The framed board's options. An empty one is left at its default."""

    deal: str = ""
    theme: str = ""
    standings: bool = False
    day: dt.date | None = None
    passes: int | None = None  # None leaves it to the reader's options.
    club: str = ""
    felt: str = ""
    accent: str = ""
    share: str = ""
    view: str = ""  # "standings", for a list with no board
    board: str = ""  # which leaderboard the standings start on
    cup: bool = False
    lang: str = ""

    @property
    def height(self) -> int:
        return STANDINGS_HEIGHT if self.view else HEIGHT

    @property
    def root_attributes(self) -> str:
        theme = {"data-theme": self.theme} if self.theme else {}
        return flatatt(theme | colours.look(self.felt, self.accent, self.theme))

    @property
    def path(self) -> str:
        game = {"deal": self.deal, "day": self.day, "passes": self.passes}
        options = game | {"theme": self.theme, "standings": int(self.standings), "club": self.club}
        options |= {"view": self.view, "cup": int(self.cup), "felt": self.felt, "accent": self.accent}
        options |= {"board": self.board, "share": self.share, "lang": self.lang}
        query = urlencode({name: value for name, value in options.items() if value})
        return f"{BOARD_PATH}?{query}" if query else BOARD_PATH

    def html(self, request: HttpRequest, width: int | str = "100%", height: int = 0) -> str:
        script = format_html(
            '\n<script src="{}" async></script>', absolute_url(request, reverse("embed_script"))
        )
        with translation.override(self.lang or translation.get_language()):
            title = str(TITLE)
            link = format_html('<a href="{}">{}</a>', absolute_url(request, "/"), title)
            credit = _("%(game)s by %(site)s") % {"game": link, "site": escape(settings.SITE_NAME)}
        return format_html(
            '<iframe src="{}" title="{}" width="{}" height="{}" loading="lazy"'
            ' allow="fullscreen; clipboard-write" style="border:0;max-width:{}px"></iframe>\n<p>{}</p>{}',
            absolute_url(request, self.path),
            title,
            width,
            height or self.height,
            WIDEST,
            mark_safe(credit),
            script if self.share or self.view else "",
        )


class BoardForm(forms.Form):
    """Reads the framed board's options. A bad one is left at its default, and its error says so."""

    deal = forms.CharField(required=False)
    day = forms.CharField(required=False)
    passes = passes_field(_("The passes option takes 3 or 1, so it is left out."))
    theme = forms.ChoiceField(
        choices=[("", _("The visitor's own")), ("light", _("Light")), ("dark", _("Dark")), ("auto", "")],
        required=False,
        error_messages={
            "invalid_choice": _("The theme option takes light, dark or auto, so it follows your device.")
        },
    )
    standings: forms.Field = forms.TypedChoiceField(
        choices=[(0, 0), (1, 1)],
        coerce=int,
        required=False,
        error_messages={"invalid_choice": _("The standings option takes 1 or 0, so they are off.")},
    )
    club = forms.CharField(required=False)
    felt = forms.CharField(required=False)
    accent = forms.CharField(required=False)
    share = forms.CharField(required=False)
    view = forms.CharField(required=False)
    board = forms.CharField(required=False)
    cup = forms.CharField(required=False)
    lang = forms.CharField(required=False)

    def clean_lang(self) -> str:
        if (typed := self.cleaned_data["lang"]) in ("", "auto"):
            return ""
        if language := languages.offered(typed):
            return language
        complaint = _("The lang option takes one of these, so it is left out: %(codes)s.")
        raise ValidationError(complaint, params={"codes": ", ".join(dict(settings.LANGUAGES))})

    def clean_felt(self) -> str:
        return self._colour("felt")

    def clean_accent(self) -> str:
        return self._colour("accent")

    def _colour(self, name: str) -> str:
        try:
            return colours.read(typed) if (typed := self.cleaned_data[name]) else ""
        except ValueError:
            complaint = _("The %(option)s option takes six hex digits, such as 1a3c6e.")
            raise ValidationError(complaint, params={"option": name}) from None

    def clean_share(self) -> str:
        if address := str(self.cleaned_data["share"]).partition("#")[0]:
            address = address if "://" in address else f"https://{address}"
            complaint = _("The share option takes your page's address (character limit: %(most)s).")
            URLValidator(["https", "http"], message=complaint % {"most": LONGEST_SHARE})(
                address if len(address) <= LONGEST_SHARE else ""
            )
        return address

    def clean_view(self) -> str:
        if (view := str(self.cleaned_data["view"]).lower()) not in ("", "board", "standings"):
            raise ValidationError(_("The view option takes board or standings, so this is the board."))
        return view.replace("board", "")

    def clean_board(self) -> str:
        if (board := str(self.cleaned_data["board"]).lower()) not in ("", "first", "best"):
            raise ValidationError(_("The board option takes first or best, so these are the first tries."))
        return board

    def clean_cup(self) -> bool:
        if (cup := self.cleaned_data["cup"]) not in ("", "0", "1"):
            raise ValidationError(_("The cup option takes 1 or 0, so it is off."))
        return bool(cup == "1")

    def clean_deal(self) -> str:
        deal: str = self.cleaned_data["deal"]
        complaint = _("The deal option takes daily or a number up to %(last)s, so this deal is random.") % {
            "last": formats.number(LAST_DEAL)
        }
        return deal if deal in ("", "daily") else _deal_number(deal, complaint)

    def clean_day(self) -> dt.date | None:
        try:
            dailies.check_playable(date := dailies.read_date(self.data.get("day", "today")))
        except Refusal as refusal:
            raise ValidationError([str(refusal), _("So this is today's deal.")]) from None
        return date if "day" in self.data else None

    def snippet(self) -> Snippet:
        self.full_clean()
        get = self.cleaned_data.get
        texts = {name: get(name, "") for name in ("club", "felt", "accent", "board", "lang")}
        look = Snippet(theme=get("theme", "").replace("auto", ""), **texts)
        if get("view"):
            return replace(look, view="standings", cup=bool(get("cup")) and not look.club)
        look = replace(look, standings=bool(get("standings")), share=get("share", ""))
        if get("deal") == "daily" or "day" in self.data or (look.club and not get("deal")):
            return replace(look, deal="daily", day=get("day"))
        return replace(look, deal=get("deal", ""), passes=get("passes"))


class BuilderForm(BoardForm):
    """The same options, as the builder's page offers them."""

    number = forms.CharField(required=False, widget=forms.TextInput({"inputmode": "numeric"}))
    standings = forms.BooleanField(required=False)

    def __init__(self, data: Mapping[str, Any], clubs: Iterable[Club] = ()) -> None:
        """Builds the form. `clubs` are those that the user owns."""
        chosen = {"deal": "daily", **dict(data.items())}
        super().__init__(chosen)
        self.clubs = [(club.embed_key, club.name) for club in clubs]
        deals = [
            ("daily", _("Today's deal")),
            ("", _("A random deal that can be won")),
            ("number", _("One deal, by number")),
        ]
        themes = self.fields["theme"].widget.choices[:-1]
        menus = {
            "deal": deals,
            "theme": themes,
            "lang": [("", _("Each reader's own")), *settings.LANGUAGES],
            "club": [("", translation.pgettext("no club", "None")), *self.clubs],
            "view": [
                ("", _("A board to play on")),
                ("standings", _("Standings, with no board")),
                ("email", _("A picture and a link, for an email")),
            ],
            "cup": [("", _("Today's deal")), ("1", _("The cup"))],
        }
        for name, choices in menus.items():
            self.fields[name].widget = forms.Select(choices=choices)

    @property
    def is_for_email(self) -> bool:
        return self.data.get("view") == "email"

    def clean_view(self) -> str:
        return "" if self.is_for_email else super().clean_view()

    def clean_deal(self) -> str:
        return "daily" if self.cleaned_data["deal"] == "daily" or self.data.get("club") else ""

    def clean_number(self) -> str:
        if self.data.get("deal") == "number" and self.cleaned_data["number"] and not self.data.get("club"):
            self.cleaned_data["deal"] = _deal_number(self.cleaned_data["number"], str(DEAL_RANGE))
        return ""

    @property
    def is_complete(self) -> bool:
        has_deal = self.data.get("deal") != "number" or self.cleaned_data.get("deal")
        return bool(has_deal or self.cleaned_data.get("view") or self.is_for_email)


def snippet_for(address: str) -> Snippet | None:
    """Returns the snippet that oEmbed gives for a URL of this site, or None if it cannot be embedded."""
    parts = urlsplit(address)
    path, query = parts.path.rstrip("/"), dict(parse_qsl(parts.query))
    if path in ("/embed", BOARD_PATH):
        return (BoardForm(query) if path == BOARD_PATH else BuilderForm(query)).snippet()
    if path not in ("", "/deal") and not path.startswith("/deal/"):
        return None
    linked = read_link(f"{parts.path}?{parts.query}")
    if linked and linked.deal is not None:
        passes = 1 if linked.passes == 1 else None
        return Snippet(str(linked.deal), passes=passes) if linked.opening is None else None
    if linked or not path:
        return Snippet("daily", day=linked.day if linked else None)
    return None if path.startswith("/deal/") else Snippet(passes=1 if query.get("passes") == "1" else None)


def _deal_number(text: str, complaint: str) -> str:
    try:
        return str(read_deal_number(text))
    except ValueError:
        raise ValidationError(complaint) from None
