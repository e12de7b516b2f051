"""A player's download of all their data."""

from allauth.core import ratelimit
from django.contrib.auth.views import redirect_to_login
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.guests import player_of
from game.services.players.export import export
from game.views.shared.serving import queued


@queued("pages")
def download(request: HttpRequest) -> HttpResponse:
    if not (player := player_of(request)):
        return redirect_to_login(request.path)
    if request.method != "POST":
        return redirect("account_home")
    if not ratelimit.consume(request, action="export", user=player):
        return render(request, "429.html", status=429)
    return HttpResponse(
        "".join(DjangoJSONEncoder(ensure_ascii=False).iterencode(export(player))),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="pyramid-race.json"'},
    )
