"""The Report form, for a player, a club, a cup or a replay."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.cache import never_cache

from accounts.guests import player_of
from game.models import Attempt, Club, CupEntry, Member, Report
from game.models.report import LONGEST_NOTE, Subject
from game.refusal import Refusal
from game.services import nicknames, throttle
from game.services.moderation import queue
from game.services.players import replays
from game.views.clubs.finding import in_club
from game.views.cups.pages import cup_or_404
from game.views.records.stats import player_named
from game.views.shared.joining import address_of
from game.views.shared.refusals import status_of


class ReportForm(forms.Form):
    reason = forms.ChoiceField(label=pgettext_lazy("a field of a report", "Reason"), choices=Report.Reason)
    note = forms.CharField(
        label=pgettext_lazy("a field of a report", "Note"), max_length=LONGEST_NOTE, required=False
    )
    member = forms.ModelChoiceField(
        Member.objects.none(), label=pgettext_lazy("a field of a report", "Member"), required=False
    )

    def __init__(self, request: HttpRequest, subject: Subject | None, people: QuerySet[Any] | None) -> None:
        posted = request.POST.copy() if request.method == "POST" else None
        if posted:  # A browser counts a new line as one character, and sends two.
            posted["note"] = " ".join(posted.get("note", "").split())
        super().__init__(posted)
        member: Any = self.fields["member"]
        member.required = subject is None
        if people is not None:
            member.queryset = people.select_related("player").order_by("nickname_key", "pk")


@never_cache
def player(request: HttpRequest, name: str) -> HttpResponse:
    found = player_named(name)
    return _report(request, found, str(found), reverse("player", args=[found.username]))


@never_cache
def replay(request: HttpRequest, attempt_id: int) -> HttpResponse:
    if not (attempt := replays.find(attempt_id, player_of(request))):
        raise Http404(_("There is no such replay."))
    return _report(request, attempt, "", reverse("replay", args=[attempt.pk]))


@in_club
def club(request: HttpRequest, _player_id: int | None, club: Club, key: str) -> HttpResponse:
    return _report(request, club, club.name, reverse("club", args=[key]), club.members.listed())


@never_cache
def cup(request: HttpRequest, slug: str) -> HttpResponse:
    found = cup_or_404(slug)
    entrants = CupEntry.objects.filter(cup__slug=slug, player__is_active=True)
    return _report(request, found.schedule, found.shown_title, reverse("cup", args=[slug]), entrants)


def _report(
    request: HttpRequest, subject: Subject | None, name: str, back: str, people: QuerySet[Any] | None = None
) -> HttpResponse:
    """Shows and handles the report form. It may name one of a club's or cup's `people` instead.

    A replay has no `name`.
    """
    form, status = ReportForm(request, subject, people), 400 if request.method == "POST" else 200
    if form.is_valid():
        if member := form.cleaned_data["member"]:
            subject = nicknames.source_of(member)
        assert subject
        try:
            throttle.spend("report", address_of(request))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = status_of(refusal)
        else:
            queue.report(request.user.pk, subject, form.cleaned_data["reason"], form.cleaned_data["note"])
            messages.success(request, _("Thank you. Staff will look at your report."))
            return redirect(back)
    usual = Report.Reason.CHEATING if isinstance(subject, Attempt) else Report.Reason.NAME
    context = {"form": form, "name": name, "back": back, "reason": form["reason"].value() or usual}
    return render(request, "game/report.html", context | {"has_people": people is not None}, status=status)
