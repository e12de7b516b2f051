"""A player's own stats, their public profile, and following them."""

import datetime as dt
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import player_of
from accounts.models import User
from game.models import Leaderboard
from game.refusal import Refusal
from game.services.attempts import attempts
from game.services.daily import dailies
from game.services.leaderboards import standings
from game.services.players import calendar, day_standing, progress, stats, summary
from game.services.ratings import ladder
from game.services.rivals import follows
from game.views.records import charts
from game.views.records.progress import weekly_context
from game.views.shared.forms import Pressed
from game.views.shared.paging import page_of
from game.views.shared.passes import passes_of

TIMES_CHARTED = 50
TREND = dt.timedelta(days=29)


class FollowForm(forms.Form):
    stop = Pressed()


@require_safe
def own(request: HttpRequest) -> HttpResponse:
    if not (player := player_of(request)):
        # The visitor's browser fills these in.
        blank = {"figures": stats.Figures(0, 0, None, 0, 0, None), "streak": calendar.Streak(0, 0)}
        context = {**blank, "passes": passes_of(request) or 3, "is_own": True}
        return render(request, "game/stats_visitor.html", context)
    followed = follows.followed_by(player.pk).order_by("username").values_list("username", flat=True)
    context = {**_record(request, player, public=False), "followed": followed, "is_own": True}
    context |= weekly_context(progress.first_games_of(player.pk))
    return render(request, "game/stats.html", context)


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, viewer_id = player_named(name), request.user.pk
    is_followed = viewer_id and follows.followed_by(viewer_id).filter(pk=player.pk).exists()
    context = {**_record(request, player, public=True), "is_followed": is_followed}
    return render(request, "game/profile.html", context)


@require_POST
def follow(request: HttpRequest, player_id: int) -> HttpResponse:
    # The player is found by id, since their name may have changed since the page was opened.
    player = get_object_or_404(User.objects.accounts(), pk=player_id, is_active=True)
    address = reverse("player", args=[player.username])
    if not request.user.is_authenticated:
        return redirect_to_login(address)
    change = follows.unfollow if FollowForm(request.POST)["stop"].value() else follows.follow
    try:
        change(request.user.pk, player.pk)
    except Refusal as error:
        messages.error(request, str(error))
    return redirect(address)


def player_named(name: str) -> User:
    return get_object_or_404(User.objects.named(name), is_active=True)


def _record(request: HttpRequest, player: User, *, public: bool) -> dict[str, Any]:
    passes, today = passes_of(request) or 3, dailies.today()
    record = summary.record_of(player.pk, public=public)
    history = stats.history(player.pk, passes, public=public)
    page = page_of(request, history)
    first_tries = [
        (date, place.rank, place.of)
        for (date, board), place in standings.places_by_day(player.pk, today - TREND, today).items()
        if board == Leaderboard.FIRST
    ]
    waits = {} if public else day_standing.waits_among(player.pk, page)
    return {
        "player": player,
        "passes": passes,
        "figures": stats.figures_in(record, passes),
        "has_one_pass_games": record.totals.tally(1).played > 0,
        "months": calendar.cleared_by_month(record),
        "trend": charts.first_tries(first_tries, today - TREND, today),
        "rating": ladder.rating_of(player.pk),
        "rated_rounds": ladder.history_of(player.pk),
        "streak": calendar.streak_of(calendar.runs_in(record)),
        "times": charts.times(stats.latest_times(history, TIMES_CHARTED)),
        "activity": charts.activity(stats.games_by_date(history, charts.activity_starts(today)), today),
        "page": page,
        "waiting_ids": waits.keys(),
        "waiting_day": next(iter(waits.values()), None),
        "history": [(attempt, attempts.is_secret(attempt)) for attempt in page],
    }
