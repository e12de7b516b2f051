"""The admin's pages for steering the site: its notices, and its public cups."""

import datetime as dt
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path

from game.models import CupChange, Notice
from game.refusal import Refusal
from game.services.cups import public_cups


class MinuteField(forms.DateTimeField):
    """A date and a time of day in UTC, to the minute, with the browser's own picker."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")

    def to_python(self, value: Any) -> dt.datetime | None:
        if not (moment := super().to_python(value)):
            return None
        try:
            return moment.astimezone(dt.UTC).replace(second=0, microsecond=0)
        except OverflowError:
            raise forms.ValidationError(self.error_messages["invalid"]) from None


@admin.register(Notice)
class NoticeAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("text", "starts_at", "ends_at")
    ordering = ("-starts_at",)
    formfield_overrides = {models.DateTimeField: {"form_class": MinuteField, "widget": MinuteField.widget}}


class CupChangeForm(forms.Form):
    start = MinuteField(label="Date and time (UTC)")


@admin.register(CupChange)
class PublicCupsAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """One page that lists the coming cups. A change is undone by its opposite, so none is edited."""

    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self._timetable), name="game_cupchange_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def _timetable(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        form = CupChangeForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            act, done = (
                (public_cups.skip, "Skipped") if "skip" in request.POST else (public_cups.add, "Added")
            )
            try:
                change = act(form.cleaned_data["start"])
            except Refusal as refusal:
                form.add_error("start", str(refusal))
            else:
                self.log_change(request, change, done)
                messages.success(request, f"{done}: {change}.")
                return redirect(request.path)
        context = {"title": "Public cups", "form": form, "cups": public_cups.coming()}
        return render(request, "admin/public_cups.html", self.admin_site.each_context(request) | context)
