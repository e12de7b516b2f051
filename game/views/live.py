from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe


@require_safe
def live(request: HttpRequest) -> HttpResponse:
    is_overlay = request.GET.get("overlay") == "1"
    return render(request, "game/live_overlay.html" if is_overlay else "game/live.html")
