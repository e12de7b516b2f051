"""The next cup and its entry form, a cup's results, its heat's page, and the month's leaderboard."""

import datetime as dt
from http import HTTPStatus
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import player_id_of
from accounts.links import absolute_url
from game.models import Cup, CupSchedule
from game.models.cup import ROUNDS
from game.models.room import EXPIRES_AFTER
from game.refusal import Refusal
from game.services import throttle
from game.services.clubs import members
from game.services.cups import entries, timetable
from game.times import epoch_ms
from game.views.cups.feeds import subscriptions
from game.views.play.own_part import own_part_later
from game.views.players.guests import asks_about_seated_guest
from game.views.shared.forms import RefusableForm
from game.views.shared.joining import address_of, joining_player
from game.views.shared.own_cups import own_part_of_cups
from game.views.shared.paging import page_of
from game.views.shared.serving import shared

ENTRANTS_NAMED = 40
# A heat expires as any room does, so it is shown only this long before or after its cup is due.
HEAT_SHOWN_FOR = EXPIRES_AFTER - dt.timedelta(hours=1)


class EntryForm(RefusableForm):
    nickname = forms.CharField(required=False)


def cup_or_404(slug: str) -> Cup:
    try:
        return timetable.find(slug)
    except Refusal as refusal:
        raise Http404(str(refusal)) from None


@csrf_exempt
@shared(own_part_later=True)
def public_cup(request: HttpRequest) -> HttpResponse:
    """Shows the next public cup. A shared page has no CSRF token, so a POST's origin is checked instead."""
    own_origins = (None, settings.PUBLIC_URL, request.build_absolute_uri("/").removesuffix("/"))
    if request.method == "POST" and request.headers.get("Origin") not in own_origins:
        raise PermissionDenied
    return next_cup(request)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def next_cup(request: HttpRequest, key: str | None = None) -> HttpResponse:
    """Shows the next cup and its entry form. With a key, this is the permanent page of someone's own cup."""
    schedule = get_object_or_404(CupSchedule, key=key) if key else None
    cup, running = timetable.current(schedule), None
    if cup and cup.round_number == ROUNDS and timezone.now() >= cup.round_starts_at:
        cup, running = timetable.upcoming(schedule), cup
    return _entry_page(request, cup, schedule, running)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def one_cup(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        cup = timetable.find(slug)
    except Refusal:
        # Someone's own cup has a permanent page, which shows its current date.
        if schedule := _schedule_named_in(slug):
            return redirect("own_cup", schedule.key)
        why = {"is_skipped": timetable.is_skipped(slug)}
        return render(request, "game/cups/missing.html", why, status=HTTPStatus.NOT_FOUND)
    if not cup.is_over or request.method == "POST":
        return _entry_page(request, cup, cup.schedule)

    page = page_of(request, cup.entries.ranked())
    own = cup.entries.filter(player=player_id_of(request)).select_related("player").first()
    context = {
        "cup": cup,
        "schedule": cup.schedule,
        "page": page,
        "podium": list(cup.entries.ranked().filter(rank__lte=3)) if cup.phase == Cup.Phase.FINISHED else [],
        "own": own if own and any(own.rounds) else None,
    }
    return render(request, "game/cups/results.html", context)


def _schedule_named_in(slug: str) -> CupSchedule | None:
    return CupSchedule.objects.filter(key=slug.partition("-")[0]).first()


def _entry_page(
    request: HttpRequest, cup: Cup | None, schedule: CupSchedule | None, running: Cup | None = None
) -> HttpResponse:
    form = EntryForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            if not cup:
                raise Refusal("closed", gettext_lazy("No cup is coming."))
            throttle.spend("enter_cup", address_of(request))
            with joining_player(request) as player:
                entries.enter(cup, player, form.cleaned_data["nickname"])
            return redirect("cup_heat", cup.slug)
        except Refusal as refusal:
            form.refuse(refusal, HTTPStatus.FORBIDDEN)

    context: dict[str, Any] = {
        "cup": cup,
        "schedule": schedule,
        "running": running,
        "form": form,
        "held": timetable.latest_held(schedule=schedule),
        "subscriptions": subscriptions(request, schedule),
        "now": timezone.now(),
    }
    if cup and cup.pk:
        entrants = cup.entries.filter(player__is_active=True).select_related("player")
        context |= {"entered": entrants.count(), "entrants": entrants.order_by("-pk")[:ENTRANTS_NAMED]}
    if schedule:
        player_id = player_id_of(request)
        context |= own_part_of_cups(player_id, schedule)
        context["member"] = members.membership_in(schedule.club, player_id) if schedule.club else None
    else:
        context |= own_part_later(request)
    return render(request, "game/cups/next.html", context, status=form.status)


@require_safe
@shared(reads=["as"], own_part_later=True)
@asks_about_seated_guest
def heat(request: HttpRequest, slug: str) -> HttpResponse:
    """Shows an entrant's heat. Others, and everyone while the cup is far off, go to the cup's page.

    All the entrants share this page, so its own part is what sends other players away.
    """
    cup = Cup.objects.filter(slug=slug).exclude(phase=Cup.Phase.CALLED_OFF).select_related("schedule").first()
    if not cup:
        return _follow_moved_cup(request, slug, player_id_of(request))
    context = own_part_later(request)
    if not context["own_part_later"] or abs(cup.due_at - timezone.now()) >= HEAT_SHOWN_FOR:
        return redirect("cup", slug)
    link = absolute_url(request, reverse("cup", args=[slug]))
    page = {"kind": "heat", "key": cup.room_key, "now": epoch_ms(timezone.now()), "cup_url": link}
    return render(request, "game/room/heat.html", context | {"cup": cup, "page": page})


def _follow_moved_cup(request: HttpRequest, slug: str, player_id: int | None) -> HttpResponse:
    """Leads an entrant to their cup at its new time. Anyone else goes to the cup's page."""
    schedule = _schedule_named_in(slug)
    moved = timetable.entered_by(player_id, schedule) if schedule else None
    if not moved or Cup.objects.filter(slug=slug).exists():
        return redirect("cup", slug)
    messages.info(request, gettext("This cup has been moved to a new time. You are still in it."))
    return redirect("cup_heat", moved.slug)
