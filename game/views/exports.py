"""A player's download of all their data."""

from allauth.core import ratelimit
from django.contrib.auth.decorators import login_required
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from game.services.players.export import export
from game.spare_time import paced
from game.views.serving import queued


@login_required
@queued("pages")
def download(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_home")
    if not ratelimit.consume(request, action="export"):
        return render(request, "429.html", status=429)
    assert isinstance(request.user, User)
    return HttpResponse(
        "".join(paced(DjangoJSONEncoder(ensure_ascii=False).iterencode(export(request.user)))),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="pyramid-race.json"'},
    )
