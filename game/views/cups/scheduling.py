"""The form that schedules, moves or cancels an account's own cup."""

from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from game.models import Club, CupSchedule
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs.owning import clean_title
from game.services.cups import capacity, own_cups, timetable
from game.views.shared.forms import Pressed
from game.views.shared.joining import address_of


@cache
def _zones() -> list[tuple[str, str]]:
    places = sorted(zone for zone in available_timezones() if "/" in zone)
    return [(zone, zone.replace("_", " ")) for zone in ["UTC", *places]]


class ScheduleForm(forms.ModelForm):  # type: ignore[type-arg]
    zone = forms.ChoiceField(choices=_zones)

    class Meta:
        model = CupSchedule
        fields = ["title", "date", "time", "zone", "is_weekly", "club"]
        widgets = {
            "date": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "time": forms.TimeInput({"type": "time"}, "%H:%M"),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        club: Any = self.fields["club"]
        club.queryset = Club.objects.filter(Q(owner=self.instance.owner_id) | Q(pk=self.instance.club_id))
        club.empty_label = _("Anyone who has its link")
        # A weekly cup's stored date is its first, which may be long past.
        if self.instance.pk and (start := self.instance.start_after(timezone.now())):
            self.initial["date"] = start.astimezone(ZoneInfo(self.instance.zone)).date()

    def clean_title(self) -> str:
        try:
            return clean_title(self.cleaned_data["title"], self.instance.title)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean_date(self) -> Any:
        if not 2000 < (date := self.cleaned_data["date"]).year < 3000:
            raise forms.ValidationError(_("Check the year."))
        return date

    def clean_time(self) -> Any:
        return self.cleaned_data["time"].replace(second=0, microsecond=0)


class EndingForm(forms.Form):
    """The two buttons that end a cup, whatever the schedule's own fields hold."""

    cancel = Pressed()
    delete = Pressed()


@login_required
def edit(request: HttpRequest, key: str | None = None) -> HttpResponse:
    own = CupSchedule.objects.filter(owner=request.user.pk)
    schedule = get_object_or_404(own, key=key) if key else CupSchedule(owner_id=request.user.pk)
    posted = request.POST if request.method == "POST" else None
    ending = EndingForm(posted)
    if key and ending.is_valid():
        if ending.cleaned_data["cancel"]:
            return _cancel(request, schedule)
        if ending.cleaned_data["delete"]:
            return _delete(request, schedule)

    form = ScheduleForm(posted, instance=schedule, initial={} if key else {"club": request.GET.get("club")})
    if form.is_valid():
        try:
            throttle.spend("schedule_cup", address_of(request))
            schedule.is_cancelled = False
            return redirect("own_cup", own_cups.save(schedule).key)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    limits = {"most": own_cups.MOST_SCHEDULED, "capacity": capacity.of_own_cups()}
    context: dict[str, Any] = {"form": form, "key": key, **limits}
    if not key:
        context["others"] = coming = timetable.current_among(own)
        context["ended"] = own.exclude(pk__in=[cup.schedule_id for cup in coming]).order_by("-date")
    return render(request, "game/cups/schedule.html", context)


def _cancel(request: HttpRequest, schedule: CupSchedule) -> HttpResponse:
    own_cups.cancel(schedule)
    messages.success(request, _("The cup is cancelled. Its earlier results stay."))
    return redirect("own_cup", schedule.key)


def _delete(request: HttpRequest, schedule: CupSchedule) -> HttpResponse:
    try:
        own_cups.delete(schedule)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("schedule_cup", schedule.key)
    messages.success(request, _("The cup and its results are deleted."))
    return redirect("schedule_cup")
