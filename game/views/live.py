"""The watchers' page, and its overlay for streaming software."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.links import absolute_url
from game.services.daily import dailies, podiums
from game.services.leaderboards import months
from game.services.players.calendar import DAY
from game.views.shared.qr_codes import qr_code
from game.views.shared.serving import shared

MONTH_ROWS = 5


@require_safe
@shared(reads=["overlay"])
def page(request: HttpRequest) -> HttpResponse:
    if request.GET.get("overlay") == "1":
        return render(request, "game/live_overlay.html")
    today, home = dailies.today(), absolute_url(request, reverse("home"))
    # On the first of a month its table begins empty, and the news is who won the last.
    month = (today - DAY).replace(day=1)
    context = {
        "podium": podiums.of_day(today - DAY),
        "month": month,
        "month_rows": months.table(month)[:MONTH_ROWS],
        "qr": qr_code(home),
        "address": home.partition("://")[2].rstrip("/"),
    }
    return render(request, "game/live.html", context)
